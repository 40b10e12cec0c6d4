import { lazy } from "../ui/lazy";

export const RulesSheet = lazy(async () => (await import("../learn/HowToPlay")).RulesSheet, ["help", "practice"]);
export const CardsSheet = lazy(
  async () => (await import("../cards/CardsSheet")).CardsSheet,
  ["cards", "columns", "menus"],
);
