/** Writes types down, and imports what they name. */
import { BOOLEAN, NULL, NUMBER, STRING, UNDEFINED } from '../analysis/kinds';
import type { Routine } from '../analysis/routines';
import type { Module } from '../print/module';
import {
  type Field,
  type Parameter,
  type Statement,
  type TypeNode,
  typeNamed,
} from '../print/syntax';
import { Identifiers } from './identifiers';
import { ACTIONSCRIPT, FLASH, type Layout } from './layout';
import { NAMED_API, type ProjectTypes } from './project-types';
import { type Declared, type ObjectType, type Type, VALUE } from './static-types';

const PRIMITIVES = [
  [NUMBER, 'number'],
  [STRING, 'string'],
  [BOOLEAN, 'boolean'],
] as const;
const MISSING_ONES = [
  [NULL, 'null'],
  [UNDEFINED, 'undefined'],
] as const;

export class TypeWriter {
  constructor(
    private readonly types: ProjectTypes,
    private readonly layout: Layout,
    readonly module: Module,
  ) {}

  /** `depth` counts the signatures that it lies in. */
  node(type: Type, depth = 0): TypeNode {
    if (type.isAny) return this.module.importType('Value', ACTIONSCRIPT);
    if (type.isVoid) return typeNamed('void');
    const named = (kinds: typeof PRIMITIVES | typeof MISSING_ONES): TypeNode[] =>
      kinds.flatMap(([kind, name]) => (type.primitives & kind ? typeNamed(name) : []));
    const parts = [
      ...type.objects.map((object) => this.objectNode(object, depth)),
      ...named(PRIMITIVES),
      ...named(MISSING_ONES),
    ];
    return parts.length > 1
      ? { type: 'UnionType', types: parts }
      : (parts[0] ?? typeNamed('undefined'));
  }

  parameters(routine: Routine, nameOf: (index: number) => string, depth = 0): Parameter[] {
    const { parameters, required, rest } = this.types.signatureOf(routine);
    const fixed = parameters.map((type, index): Parameter => {
      const isOptional = index >= required;
      const shown =
        isOptional && !type.isAny ? { ...type, primitives: type.primitives & ~UNDEFINED } : type;
      return { name: nameOf(index), annotation: this.node(shown, depth), isOptional };
    });
    if (!rest) return fixed;
    return [
      ...fixed,
      {
        name: nameOf(fixed.length),
        annotation: { type: 'ArrayType', element: this.node(rest) },
        isRest: true,
      },
    ];
  }

  /** The fields of an interface or a class. */
  fields(declared: Declared): Field[] {
    const fields = [...declared.fields].sort(([a], [b]) => (a < b ? -1 : 1));
    return fields.map(([name, type]) => {
      const [only, other] = type.objects;
      const named =
        only?.sort === 'function' && only.routine && !other && !type.primitives
          ? this.layout.functions.get(only.routine)
          : undefined;
      // Through this an editor finds the function from its calls.
      if (named && this.layout.areSiblings(named.module, declared.module)) {
        this.module.importType(named.name, named.module);
        return {
          type: 'Field',
          name,
          annotation: { type: 'TypeName', name: named.name, isTypeOf: true },
        };
      }
      return { type: 'Field', name, annotation: this.node(type) };
    });
  }

  interfaceOf(declared: Declared): Statement {
    const { name, api } = declared;
    if (api) this.module.importType(api, FLASH);
    return {
      type: 'InterfaceDeclaration',
      name,
      base: api,
      body: this.fields(declared),
      isExported: true,
    };
  }

  private objectNode(object: ObjectType, depth: number): TypeNode {
    const { module } = this;
    switch (object.sort) {
      case 'api':
        if (!NAMED_API.test(object.name)) return this.node(VALUE);
        return object.name === 'object'
          ? typeNamed('object')
          : module.importType(object.name, FLASH);
      case 'array':
        return { type: 'ArrayType', element: this.node(object.element, depth) };
      case 'declared':
        module.importType(object.name, object.module);
        return { type: 'TypeName', name: object.name, isTypeOf: object.isStatic };
      case 'function': {
        const { routine } = object;
        if (!routine || depth > 0) return module.importType('Callable', FLASH);
        const names = new Identifiers();
        const parameters = this.parameters(
          routine,
          (index) => names.take(routine.frame.parameters[index]?.name ?? 'more'),
          depth + 1,
        );
        return {
          type: 'FunctionType',
          parameters,
          result: this.node(this.types.signatureOf(routine).result, depth + 1),
        };
      }
    }
  }
}
