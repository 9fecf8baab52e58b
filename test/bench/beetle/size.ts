/** Every contender draws the 550 by 400 stage at this scale. */
export const SCALE = 1.5;
/** A window in which the play page comes out at that scale. */
export const WINDOW = { width: 1100, height: 752 };
