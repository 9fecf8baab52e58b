/** The stage is small, so that a class's ports are quick to verify. */
export const [WIDTH, HEIGHT] = [240, 160];
/** The height of the strip at the top, which holds the lantern's oil and the score. */
export const STRIP = 20;
export const NIGHT = '#10343a';
export const GLOW = '#f4ff9a';
