//! The functions that lowered code calls. A module declares those that it uses, so it imports nothing.
//!
//! They are ES5, and use `Symbol` only where it exists. Where JavaScript would throw, as on spreading `undefined`, they
//! give what Bublé's code gives, since pages rely on that.

/// A function's source, from its name on. An `@` stands for the prefix of the helpers' names.
pub type Helper = &'static str;

pub fn name(helper: Helper) -> &'static str {
    helper.split_once('(').map_or(helper, |(name, _)| name)
}

/// The other helper that it calls.
pub fn dependency(helper: Helper) -> Option<Helper> {
    match helper {
        ITEMS | STEPS => Some(ITERATE),
        COPY => Some(DEFINE),
        _ => None,
    }
}

pub fn declaration(helper: Helper, prefix: &str) -> String {
    ["function ", prefix, &helper.replace('@', prefix), "\n"].concat()
}

/// An iterator, or nothing. In IE 11 no string, array, `Set` or `NodeList` has one, so those are known by their looks.
const ITERATE: Helper = r#"iterate(value) {
  if (value == null) return
  var symbol = typeof Symbol === "function" && Symbol.iterator, method = symbol && value[symbol], list = value, at = 0
  if (method) return method.call(value)
  if (!symbol && typeof value.next === "function") return value
  if (typeof value === "string") list = value.match(/[\ud800-\udbff][\udc00-\udfff]|[\s\S]/g) || []
  else if (typeof value !== "object") return
  else if (typeof value.size === "number" && value.forEach) {
    list = []
    value.forEach(function (item, key) { list.push(value.get ? [key, item] : item) })
  } else if (Object.prototype.toString.call(value) === "[object Object]" || typeof value.length !== "number") return
  return { next: function () { return { done: at >= list.length, value: list[at++] } } }
}"#;

/// What `...value` stands for, as an array. What is not iterable is given back, for `concat` or `apply` to deal with.
pub const ITEMS: Helper = "items(value) {
  var iterator = @iterate(value), list = [], step
  if (!iterator) return value
  while (!(step = iterator.next()).done) list.push(step.value)
  return list
}";

/// Reads for an array pattern, no further than it is asked to. What is not iterable is read by index.
pub const STEPS: Helper = r#"steps(value) {
  var iterator = @iterate(value), count = 0, step, done = !iterator
  function has(wanted) {
    for (; !done && count < wanted; count++) done = (step = iterator.next()).done
    return !done
  }
  return {
    at: function (index) { return !iterator ? value[index] : has(index + 1) ? step.value : void 0 },
    from: function (index) {
      if (!iterator) return value.slice(index)
      for (var list = []; has(++index);) list.push(step.value)
      return list
    },
    close: function (length) { if (has(length) && iterator["return"]) iterator["return"]() }
  }
}"#;

/// Looks the method up now, which is before its arguments are evaluated.
pub const METHOD: Helper = "method(object, key) {
  var method = object[key]
  return function (list) { return Function.prototype.apply.call(method, object, list) }
}";

pub const CALL: Helper = "call(callee, list) {
  return Function.prototype.apply.call(callee, void 0, list)
}";

pub const CONSTRUCT: Helper = "construct(callee, list) {
  return new (Function.prototype.bind.apply(callee, [null].concat(list)))()
}";

/// A computed key becomes text before its value is evaluated, and only once.
pub const KEY: Helper = r#"key(value) {
  return typeof value === "symbol" ? value : String(value)
}"#;

/// Takes keys and values in turns. An assignment is quicker, but might meet a setter, such as that of `__proto__`.
pub const DEFINE: Helper = "define(object, list) {
  for (var at = 0; at < list.length; at += 2) {
    var key = list[at], value = list[at + 1]
    if (key in object) Object.defineProperty(object, key, { value: value, enumerable: true, configurable: true, writable: true })
    else object[key] = value
  }
  return object
}";

/// A getter, a setter, or the prototype.
pub const MEMBER: Helper = r#"member(object, kind, key, value) {
  if (kind === "prototype") return value === null || Object(value) === value ? Object.setPrototypeOf(object, value) : object
  var property = { enumerable: true, configurable: true }
  property[kind] = value
  return Object.defineProperty(object, key, property)
}"#;

/// For a spread in an object, and for the rest of an object pattern, which leaves some keys out.
pub const COPY: Helper = "copy(object, source, except) {
  source = Object(source)
  Object.keys(source).concat(Object.getOwnPropertySymbols ? Object.getOwnPropertySymbols(source) : []).forEach(function (key) {
    if (except && except.indexOf(key) >= 0 || !Object.prototype.propertyIsEnumerable.call(source, key)) return
    @define(object, [key, source[key]])
  })
  return object
}";

/// Runs an `async` function that has no `await`.
pub const ASYNC: Helper = "async(body, self, list) {
  return new Promise(function (resolve) { resolve(body.apply(self, list)) })
}";
