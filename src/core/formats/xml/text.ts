export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Line breaks and tabs are escaped too, as a parser turns them into spaces in an attribute. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"\t\n\r\u0085\u2028\u2029]/g, (mark) => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`);
}

/** XML 1.0 has no way to write these characters. */
export function xmlSafeName(name: string): string {
  return name.replace(/[\0-\b\v\f\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu, '_');
}

/** Attributes without a value are left out. */
export function attributes(values: Record<string, string | number | boolean | undefined>): string {
  return Object.entries(values)
    .flatMap(([key, value]) => (value === undefined ? [] : [`${key}="${escapeXml(String(value))}"`]))
    .join(' ');
}
