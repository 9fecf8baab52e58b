import { type Cell, type Position, STONE_COUNT, isOnBoard, sameCell } from './board';
import type { Game, Turn } from './game';

/** No game takes the beetle this far; a larger number is a mistake. */
const MAX_BEETLE_DISTANCE = 1000;

/** The message names the game or position, the turn, and the fault. */
export class GameFileError extends Error {
  override name = 'GameFileError';
}

/** Reads parsed JSON: a list of games, or one game alone. */
export function readGames(json: unknown): Game[] {
  return listOf(json, 'game').map((item, index) => {
    const where = `game ${index + 1}`;
    const position = readPosition(item, where);
    const turns = readList(field(item, 'turns', where), `${where}: "turns"`);
    return {
      ...position,
      turns: turns.map((turn, t) => readTurn(turn, `${where}, turn ${t + 1}`)),
    };
  });
}

/** Reads parsed JSON: a list of positions, or one position alone. */
export function readPositions(json: unknown): Position[] {
  return listOf(json, 'position').map((item, index) => readPosition(item, `position ${index + 1}`));
}

export function showCell([x, y]: Cell): string {
  return `[${x}, ${y}]`;
}

function listOf(json: unknown, noun: string): unknown[] {
  if (Array.isArray(json)) return json;
  return isRecord(json) ? [json] : fail(`expected a list of ${noun}s, found ${show(json)}`);
}

function readPosition(item: unknown, where: string): Position {
  const beetle = readCell(field(item, 'beetle', where), `${where}: "beetle"`);
  if (beetle.some((coordinate) => Math.abs(coordinate) > MAX_BEETLE_DISTANCE)) {
    fail(`${where}: "beetle" ${showCell(beetle)} is over ${MAX_BEETLE_DISTANCE} cells out`);
  }
  const stones: Cell[] = [];
  for (const value of readList(field(item, 'stones', where), `${where}: "stones"`)) {
    const what = `${where}: stone ${stones.length + 1}`;
    const cell = readCell(value, what);
    if (!isOnBoard(cell)) fail(`${what} at ${showCell(cell)} is off the board`);
    if (sameCell(cell, beetle)) fail(`${what} at ${showCell(cell)} is on the beetle`);
    if (stones.some((stone) => sameCell(stone, cell))) {
      fail(`${what} at ${showCell(cell)} is on a cell already taken`);
    }
    stones.push(cell);
  }
  const step = field(item, 'step', where);
  if (!isWhole(step) || step < 0 || step > STONE_COUNT) {
    fail(`${where}: "step" must be a whole number from 0 to ${STONE_COUNT}, found ${show(step)}`);
  }
  return { beetle, stones, step };
}

function readTurn(item: unknown, where: string): Turn {
  const place = readCell(field(item, 'place', where), `${where}: "place"`);
  const roll = field(item, 'roll', where);
  if (!isWhole(roll) || roll < 0) {
    fail(`${where}: "roll" must be a whole number from 0 up, found ${show(roll)}`);
  }
  return { place, roll };
}

function readCell(value: unknown, what: string): Cell {
  const [x, y, ...rest] = Array.isArray(value) ? (value as unknown[]) : [];
  if (isWhole(x) && isWhole(y) && rest.length === 0) return [x, y];
  return fail(`${what} must be two whole numbers [x, y], found ${show(value)}`);
}

function readList(value: unknown, what: string): unknown[] {
  return Array.isArray(value) ? value : fail(`${what} must be a list, found ${show(value)}`);
}

function field(item: unknown, name: string, where: string): unknown {
  if (!isRecord(item)) fail(`${where} must be an object, found ${show(item)}`);
  return name in item ? item[name] : fail(`${where}: "${name}" is missing`);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

/** A short quotation of a value, however large or deep it is. */
function show(value: unknown): string {
  const flat = (item: unknown): string => {
    if (Array.isArray(item)) return '[…]';
    return isRecord(item) ? '{…}' : JSON.stringify(item);
  };
  const shown = Array.isArray(value) ? `[${value.slice(0, 9).map(flat).join(', ')}]` : flat(value);
  return shown.length > 40 ? `${shown.slice(0, 40)}…` : shown;
}

function fail(message: string): never {
  throw new GameFileError(message);
}
