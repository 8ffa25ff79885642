// The functions that specialised server code calls. Each module gets a copy without the comments, so that a server
// needs no vuepeg to run it. Their results are those of vue-server-renderer's helpers, to the byte.
/* eslint-disable no-unused-vars -- Generated code calls them. */

/** @param {string} text */
function _$escape(text) {
  if (!/["&<>]/.test(text)) return text
  var html = ''
  var done = 0
  for (var i = 0; i < text.length; i++) {
    var code = text.charCodeAt(i)
    var entity = code === 34 ? '&quot;' : code === 38 ? '&amp;' : code === 60 ? '&lt;' : code === 62 ? '&gt;' : ''
    if (entity === '') continue
    html += text.slice(done, i) + entity
    done = i + 1
  }
  return html + text.slice(done)
}

/** @type {(opening: string, value: unknown) => string} */
function _$attr(opening, value) {
  if (value == null || value === false) return ''
  return opening + (typeof value === 'number' ? value : _$escape(String(value))) + '"'
}

/** @type {(html: string, value: unknown) => string} */
function _$flag(html, value) {
  return value == null || value === false ? '' : html
}

// A list of classes is built with a space before each name. That includes a key that is empty, unless it comes first.
/** @type {(value: any) => string} */
function _$names(value) {
  if (typeof value === 'string') return value && ' ' + _$escape(value)
  var names = ''
  if (Array.isArray(value)) for (var i = 0; i < value.length; i++) names += _$names(value[i])
  else if (typeof value === 'object') {
    for (var key in value) if (value[key] && (key || names)) names += ' ' + _$escape(key)
  }
  return names
}

/** @param {string} names */
function _$class(names) {
  return names && ' class="' + names.slice(1) + '"'
}

/** @param {string} declarations */
function _$style(declarations) {
  return declarations && ' style="' + declarations + '"'
}

// Whether each property takes a number without a unit, as Vue's helper has answered.
/** @type {Record<string, boolean>} */
var _$unitless = Object.create(null)

/** @type {(name: string, value: unknown, ssrStyle: (fixed: null, bound: object) => string) => string} */
function _$declare(name, value, ssrStyle) {
  if (value == null) return ''
  var isNumber = typeof value === 'number'
  // Printable ASCII, but for what HTML or JSON would escape.
  var isPlain = isNumber ? _$unitless[name] : typeof value === 'string' && !/[^ -~]|["&<>\\]/.test(value)
  if (isPlain || value === 0) return name + ':' + value + ';'
  if (isNumber && isPlain === false) return ''
  /** @type {Record<string, unknown>} */
  var style = {}
  style[name] = value
  var declaration = ssrStyle(null, style).slice(' style="'.length, -1)
  if (isNumber) _$unitless[name] = declaration !== ''
  return declaration
}
