import fc from 'fast-check';
import { beetleSwf } from '../../src/game/compare/beetle-swf';
import { colorOf } from '../../src/runtime/symbols/color';
import { matrixOf, roundedMatrix } from '../../src/runtime/symbols/matrix';
import { validateStage } from '../../src/runtime/symbols/validate';
import { compile } from '../../src/workshop/publisher/compiler';
import { storedFilters } from '../../src/swf/filters';
import { readSwf } from '../../src/swf/read';
import { poseFrom } from '../../src/swf/read/poses';
import { publish } from '../../src/workshop/publisher/publish';
import { meaningOf } from './meaning';
import { SCRIPTS, filter, pose, randomStage } from './random-stage';

const hex = (...blocks) => Buffer.concat(blocks).toString('hex');

test('reading what we published gives the same symbols', () => {
  const property = fc.property(randomStage, (stage) => {
    const movie = readSwf(publish(stage, { version: 8, scripts: SCRIPTS }));
    // Those of drawing tell what a canvas will make of art that was read whole.
    expect(movie.notes.filter(({ kind }) => kind !== 'drawing')).toEqual([]);
    expect(validateStage(movie.stage, [...movie.scripts.keys()])).toEqual([]);
    expect(meaningOf(movie.stage, (name) => hex(...movie.scripts.get(name)!.blocks))).toEqual(
      meaningOf(stage, (name) => hex(compile(SCRIPTS[name]))),
    );
  });
  fc.assert(property, { seed: 11, numRuns: 100, endOnFailure: true });
});

test('any stored matrix and colour transform comes back as a pose that is stored alike', () => {
  const lookOf = (one) => ({ matrix: roundedMatrix(matrixOf(one)), color: colorOf(one), ratio: 0 });
  const property = fc.property(pose, (original) => {
    expect(lookOf(poseFrom(lookOf(original)))).toEqual(lookOf(original));
  });
  fc.assert(property, { seed: 11, numRuns: 3000 });
});

test('a filter comes back with the very settings that it had', () => {
  const property = fc.property(filter, (one) => void expect(storedFilters([one])).toEqual([one]));
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test('the beetle game comes back with its clips, sounds and scripts', () => {
  const { stage, scripts, notes } = readSwf(beetleSwf({ swf: 6 }));
  expect(notes).toEqual([]);
  expect(validateStage(stage, [...scripts.keys()])).toEqual([]);
  expect(stage.sounds?.map(({ name }) => name)).toEqual(['winsound', 'losesound']);
  expect(stage.exports?.map(({ name }) => name)).toContain('piece');
});
