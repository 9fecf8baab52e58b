import { Acceptance, readAccepted } from '../../../src/workshop/verify/accepted';

test.each([
  ['_root.shop', '_root.shop', true],
  ['_root.shop', '_root.shop.price', true],
  ['_root.shop', '_root.shop[3]', true],
  ['_root.shop', '_root.shopper', false],
  ['_root.item*.price', '_root.item12.price', true],
  ['_root.item*.price', '_root.item12.weight', false],
  ['*.price', '_global.Shop.price', true],
  ['_root.a*a', '_root.a', false],
])('accepting %s covers %s: %s', (value, path, isCovered) => {
  expect(new Acceptance([{ value, reason: 'Meant' }]).covers('value', path)).toBe(isCovered);
});

test.each([
  [{}, /must be a list/],
  [[{ value: '_root.a' }], /^difference 1: it needs a "reason"/],
  [[{ value: '_root.a', reason: ' ' }], /needs a "reason"/],
  [[{ variable: '_root.a', reason: 'Meant' }], /just one of "value"/],
  [[{ value: 3, reason: 'Meant' }], /"value" must be text/],
  [[{ cut: [9, 2], reason: 'Meant' }], /first and a last frame/],
])('%j is refused', (json, message) => {
  expect(() => readAccepted(json)).toThrow(message);
});
