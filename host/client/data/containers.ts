/** Fields that hold other fields (foundry.md 3.2). They clean their value in place. */
import { type Data, type Loose, isPlain } from "../../shared/objects.ts";
import { DataField, ObjectField } from "./field.ts";

function failuresOf(entries: [string, DataField][], value: Data): string | undefined {
  let failures: string[] | undefined;
  for (const [key, field] of entries) {
    const failure = field.validate(value[key], value);
    if (failure) (failures ??= []).push(`${key}: ${failure}`);
  }
  return failures?.join("; ");
}

const failuresOfEach = (element: DataField, value: Data) =>
  failuresOf(
    Object.keys(value).map((key) => [key, element]),
    value,
  );

const mapValues = (value: Data | null | undefined, change: (entry: Loose) => unknown) =>
  value && Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, change(entry)]));

export class SchemaField extends ObjectField {
  fields: Record<string, DataField>;
  readonly list: [string, DataField][];

  constructor(fields: Record<string, DataField>, options?: Data, context?: Data) {
    super(options, context);
    this.list = Object.entries(fields).map(([name, field]) => [name, this.adopt(field, name)]);
    this.fields = fields;
  }
  *[Symbol.iterator]() {
    yield* this.values();
  }
  keys = () => Object.keys(this.fields);
  values = () => Object.values(this.fields);
  entries = () => [...this.list];
  has = (name: string) => Object.hasOwn(this.fields, name);
  get = (name: string) => this.fields[name];

  override getInitialValue(source?: Data): Loose {
    const initial = super.getInitialValue(source);
    return initial && this._clean(initial);
  }
  /** Keys that are not in the schema are dropped without a word. */
  protected override _clean(given: Loose): Data {
    const value = super._clean(given);
    for (const [key, field] of this.list) {
      const cleaned = field.clean(value[key], value);
      if (cleaned === undefined) delete value[key];
      else value[key] = cleaned;
    }
    for (const key in value) if (!Object.hasOwn(this.fields, key)) delete value[key];
    return value;
  }
  protected override _validate(value: Loose) {
    return failuresOf(this.list, value);
  }
  override initialize(value: Loose, model?: Loose): Loose {
    if (!value) return value;
    const shown: Data = {};
    for (const [key, field] of this.list) shown[key] = field.initialize(value[key], model);
    return shown;
  }
  override toObject(value: Loose): Loose {
    return value && Object.fromEntries(this.list.map(([key, field]) => [key, field.toObject(value[key])]));
  }
  protected override _child(key: string) {
    return this.fields[key];
  }
}

export class TypedObjectField extends ObjectField {
  element: DataField;
  constructor(element: DataField, options?: Data, context?: Data) {
    super(options, context);
    this.element = this.adopt(element, "element");
  }
  protected override _clean(given: Loose): Data {
    const value = super._clean(given);
    for (const key in value) {
      if (this.options.validateKey?.(key) === false) delete value[key];
      else value[key] = this.element.clean(value[key]);
    }
    return value;
  }
  protected override _validate(value: Loose) {
    return failuresOfEach(this.element, value);
  }
  override initialize(value: Loose, model?: Loose): Loose {
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }
  override toObject(value: Loose): Loose {
    return mapValues(value, (entry) => this.element.toObject(entry));
  }
  protected override _child() {
    return this.element;
  }
}

export class ArrayField extends DataField {
  element: DataField;
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  constructor(element: DataField, options?: Data, context?: Data) {
    super(options, context);
    this.element = this.adopt(element, "element");
  }
  protected override _empty(): Loose {
    return [];
  }
  /** An object with numbers for keys becomes a new array, so `{"list.1": x}` loses the rest (foundry.md 3.3). */
  protected override _clean(value: Loose): Loose[] {
    let list: Loose[] = Array.isArray(value) || value instanceof Set ? [...value] : [value];
    if (isPlain(value)) list = Object.assign([], value);
    return Array.from(list, (entry) => this.element.clean(entry));
  }
  protected override _validate(value: Loose) {
    if (value.length < this.options.min || value.length > this.options.max) return "has the wrong number of elements";
    return failuresOfEach(this.element, value);
  }
  override initialize(value: Loose, model?: Loose): Loose {
    return value && value.map((entry: unknown) => this.element.initialize(entry, model));
  }
  override toObject(value: Loose): Loose {
    return value && [...value].map((entry) => this.element.toObject(entry));
  }
  protected override _child() {
    return this.element;
  }
}

/** A Set when prepared, an array in source. */
export class SetField extends ArrayField {
  override initialize(value: Loose, model?: Loose): Loose {
    return value && new Set(super.initialize(value, model));
  }
}
