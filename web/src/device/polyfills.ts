// Chromium has Array.at from version 92. tsconfig.json allows nothing else that is newer than ES2021.
Array.prototype.at ??= function <T>(this: T[], index: number): T | undefined {
  return this[index < 0 ? this.length + index : index];
};
