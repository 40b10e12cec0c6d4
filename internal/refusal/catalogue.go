package refusal

// Codes that several reasons share.
const (
	CodeBadRequest  = "bad_request"
	CodeNotAllowed  = "not_allowed"
	CodeStale       = "stale"
	CodeTooLarge    = "too_large"
	CodeRateLimited = "rate_limited"
	CodeUnavailable = "unavailable"
)

// The message itself is wrong.
var (
	Malformed       = define(CodeBadRequest, "malformed", "The server did not understand that.")
	EmptyName       = define(CodeBadRequest, "empty_name", "Type a name first.")
	EmptyText       = define(CodeBadRequest, "empty_text", "Type something first.")
	TooLong         = define(CodeBadRequest, "too_long", "That is too long: the limit is {limit} characters.")
	TooManyCards    = define(CodeBadRequest, "too_many_cards", "A room holds at most {limit} cards of its own.")
	SameEnds        = define(CodeBadRequest, "same_ends", "A card needs two different ends.")
	Rude            = define(CodeBadRequest, "rude", "This room does not allow one of those words. Try another way to say it.")
	UnknownPlayer   = define(CodeBadRequest, "unknown_player", "That player is not in this room.")
	TooLarge        = define(CodeTooLarge, "too_large", "That is too large: the limit is {limit} KB.")
	UnfairClue      = define("unfair_clue", "unfair_clue", "That clue looks unfair.")
	CategoryUsed    = define(CodeNotAllowed, "category_used", "That category has been used this round. Pick another.")
	AlreadyStruck   = define(CodeNotAllowed, "already_struck", "That number is already struck out.")
	CannotAskPlayer = define(CodeNotAllowed, "cannot_ask_player", "Ask someone who is here and has not had a turn yet.")
)

// The move is not this player's to make, or not now.
var (
	NotSeated       = define(CodeNotAllowed, "not_seated", "Only players can do that. Join the game first.")
	NotHost         = define(CodeNotAllowed, "not_host", "Only the host can do that.")
	NotYourTurn     = define(CodeNotAllowed, "not_your_turn", "That move belongs to someone else.")
	NotNow          = define(CodeNotAllowed, "not_now", "That cannot be done at this point of the game.")
	Silent          = define(CodeNotAllowed, "silent", "You have seen the target, so keep quiet until the reveal.")
	SittingOut      = define(CodeNotAllowed, "sitting_out", "You are sitting out. Join in again from the menu.")
	StandIn         = define(CodeNotAllowed, "stand_in", "You are standing in for the host, so you cannot remove them.")
	AwaitingHost    = define(CodeNotAllowed, "awaiting_host", "Your clue is waiting for the host.")
	ChatOff         = define(CodeNotAllowed, "chat_off", "The host has switched chat off.")
	PlayerPresent   = define(CodeNotAllowed, "player_present", "That player is here, so their seat is taken.")
	PlayerAway      = define(CodeNotAllowed, "player_away", "That player is away.")
	NeedTwoPerTeam  = define(CodeNotAllowed, "need_two_per_team", "Each team needs two players who are here.")
	NeedTwoPlayers  = define(CodeNotAllowed, "need_two_players", "This needs two players who are here.")
	NeedPlayers     = define(CodeNotAllowed, "need_players", "This needs {limit} players who are here.")
	NothingToWrite  = define(CodeNotAllowed, "nothing_to_write", "You have no clue to write now.")
	NothingToGuess  = define(CodeStale, "nothing_to_guess", "You have guessed every clue so far.")
	AlreadyRedrawn  = define(CodeNotAllowed, "already_redrawn", "You have had your one new card for this clue.")
	NeedCards       = define(CodeNotAllowed, "need_cards", "There are no cards to play. Choose a deck or add your own.")
	TooLate         = define(CodeStale, "too_late", "The game has already moved on.")
	DialMoved       = define(CodeStale, "dial_moved", "The dial has moved. Look again, then confirm.")
	ProposalChanged = define(CodeStale, "proposal_changed", "Another number has been proposed.")
)

// The room or the seat cannot be had.
var (
	NotFound          = define("not_found", "not_found", "There is nothing at this address.")
	NoSuchGame        = define("not_found", "no_such_game", "This room has no such game. It keeps its last 100.")
	RoomNotFound      = define("room_not_found", "room_not_found", "There is no room with that code. Check the letters. If they are right, the room may have expired.")
	RoomDeleted       = define("room_not_found", "room_deleted", "The host has deleted this room.")
	RoomLocked        = define("room_locked", "room_locked", "This room is closed to new players. You can still watch.")
	RoomFull          = define("room_full", "room_full", "This room is full: it seats {limit} players.")
	AudienceFull      = define("room_full", "audience_full", "The audience is full: it holds {limit} watchers.")
	RoomDamaged       = define("room_damaged", "room_damaged", "This room's saved game cannot be read. Please start a new room.")
	BadToken          = define("bad_token", "bad_token", "Your seat in this room is gone.")
	Removed           = define("bad_token", "removed", "The host has removed you from this room. Only they can let you back.")
	SeatMoved         = define("bad_token", "seat_moved", "Your seat has moved to another device.")
	ClaimDenied       = define("bad_token", "claim_denied", "The host said no.")
	ClaimOwnerBack    = define("bad_token", "claim_owner_back", "That seat's own device is back, so it keeps the seat.")
	ClaimLapsed       = define("bad_token", "claim_lapsed", "Your request for that seat has ended. You can ask again.")
	LinkExpired       = define("bad_token", "link_expired", "That link has been used or has expired. Make a new one on your other device.")
	WatchOnly         = define(CodeNotAllowed, "watch_only", "This link is only for watching.")
	WatchLinkNeeded   = define(CodeNotAllowed, "watch_link_needed", "To watch this room, ask the host for its watch link.")
	WatchLinkReplaced = define("room_not_found", "watch_link_replaced", "This watch link no longer works. Ask the host for the new one.")
	TooManyTabs       = define(CodeNotAllowed, "too_many_tabs", "This seat is open in too many other tabs.")
	ForeignOrigin     = define("foreign_origin", "foreign_origin", "The page's address is not the server's. Behind a proxy, pass the Host header on (proxy_set_header Host $http_host) or set --public-url.")
	NoUpgrade         = define("upgrade_required", "no_upgrade", "The WebSocket upgrade did not reach the server. Behind a proxy, pass the Upgrade and Connection headers on (proxy_set_header Upgrade $http_upgrade).")
)

// Trying again later may work.
var (
	TooFast      = define(CodeRateLimited, "too_fast", "That was too fast. Wait a moment and try again.")
	TooManyCodes = define(CodeRateLimited, "too_many_codes", "Too many wrong codes. Wait a minute and try again.")
	ServerFull   = define(CodeUnavailable, "server_full", "This server has no space for another room. Try again later.")
	ImportBusy   = define(CodeUnavailable, "import_busy", "The server is busy reading other files. Try again in a moment.")
	NotSaved     = define(CodeUnavailable, "not_saved", "The server could not save that, so it did not happen. Try again in a moment.")
	Unavailable  = define(CodeUnavailable, "unavailable", "The server cannot reach this room right now. Try again in a moment.")
)

// MoveFailed is a bug in the server. Sending the move again would meet it again.
var MoveFailed = define("move_failed", "move_failed", "Something went wrong on the server, so that did not happen.")
