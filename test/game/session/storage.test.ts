import { Slot } from '../../../src/game/session/storage';

function counter(items: Map<string, string>, faults: string[] = [], more = {}) {
  const store = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
    ...more,
  };
  const parse = (data) => (Number.isInteger(data) ? data : undefined);
  const onFault = (fault) => faults.push(fault);
  return new Slot({ name: 'n', version: 1, initial: 0, parse, store: () => store, onFault });
}

test('two tabs add to one value', () => {
  const items = new Map();
  const tabs = [counter(items), counter(items)];
  tabs.forEach((tab) => tab.read());
  tabs.forEach((tab) => tab.update((n) => n + 1));
  expect(items.get('nine-stones:n')).toBe('{"version":1,"data":2}');
});

test('what another tab saved while storage was full for this one is not erased', () => {
  const items = new Map();
  let isFull = true;
  const setItem = (key, text) => {
    if (isFull) throw new DOMException('', 'QuotaExceededError');
    items.set(key, text);
  };
  const [cramped, other] = [counter(items, [], { setItem }), counter(items)];
  cramped.update((n) => n + 1);
  other.update((n) => n + 10);
  isFull = false;
  cramped.update((n) => n + 100);
  expect([cramped.read(), other.read()]).toEqual([111, 111]);
});

test.each([
  ['', 'damaged'],
  ['null', 'damaged'],
  ['{"data":3}', 'damaged'],
  ['{"version":1,"data":"3"}', 'damaged'],
  ['{"version":2,"data":3}', 'newer'],
])('%j is %s: it is left alone, and the value lives in memory', (text, fault) => {
  const [items, faults] = [new Map([['nine-stones:n', text]]), []];
  const slot = counter(items, faults);
  slot.update((n) => n + 1);
  slot.update((n) => n + 1);
  expect([slot.read(), items.get('nine-stones:n'), faults[0]]).toEqual([2, text, fault]);
});
