export const INK = '#3a1f12';
export const PAPER = '#fdf4dc';
export const RED = '#a8281a';
export const GOLD = '#f7c948';
export const WHITE = '#ffffff';
export const SHADOW = '#2a140838';
