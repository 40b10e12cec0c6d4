// Most first games need these. Listing them puts them in the main script, where they compress far better than as many
// small chunks. Anything else that only a lazy screen imports stays out of it.
import "./device/sound";
import "./dial/Dial";
import "./play/aside";
import "./play/Clue";
import "./play/ClueForm";
import "./play/dialRound";
import "./play/round";
import "./play/Stage";
import "./play/useReveal";
import "./play/Writing";
import "./ui/Confetti";
