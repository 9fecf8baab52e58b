import { seededRandom } from '../../rules/dice';

/** Seeded choices. */
export class Chance {
  private readonly random: (n: number) => number;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  between(least: number, most: number): number {
    return least + this.random(most - least + 1);
  }

  percent(likelihood: number): boolean {
    return this.random(100) < likelihood;
  }

  pick<T>(options: readonly T[]): T {
    return options[this.random(options.length)] as T;
  }

  /** Runs one of the makers, each as often as its weight says. */
  weighted<T>(...options: (readonly [weight: number, make: () => T])[]): T {
    return this.pick(options.flatMap(([weight, make]) => Array<() => T>(weight).fill(make)))();
  }

  maybe<T>(likelihood: number, make: () => T): T | undefined {
    return this.percent(likelihood) ? make() : undefined;
  }

  list<T>(least: number, most: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }
}
