// The maps that the Vue plugin leaves out.
const { decode, encode } = require('@jridgewell/sourcemap-codec')
const { parseComponent } = require('../../api')
const { mapForBundler } = require('../../source-maps/for-bundler.js')
const { lineStarts, mapOf, positionOf, wordStarts } = require('../../source-maps/points.js')
const { locator, placeIn } = require('../../stand-ins/place.js')
const { isFile, readSource } = require('../../workspace/files.js')

/** @typedef {import('../../api/types').SourceMap} SourceMap */
/** @typedef {{ code: string, map?: Partial<SourceMap> | null }} HookResult What a hook of the Vue plugin returns. */

const BOM = '\uFEFF'

/** @type {(text: string) => number[]} The lines on which `<script>` and `<script setup>` start, or -1. */
function scriptLines(text) {
  const { script, scriptSetup } = parseComponent(text)
  const starts = lineStarts(text, 'source')
  return [script, scriptSetup].map((block) => (block ? positionOf(starts, block.start)[0] : -1))
}

/**
 * After an edit to the template alone, the Vue plugin keeps the script's map, which is of the file as it was.
 * @type {(segments: number[][], before: string, after: string) => void}
 */
function moveScripts(segments, before, after) {
  const [from, to] = [before, after].map(scriptLines)
  for (const segment of segments.filter(({ length }) => length > 1)) {
    const block = from.indexOf(Math.max(...from.filter((line) => line <= segment[2])))
    if (from[block] >= 0 && to[block] >= 0) segment[2] += to[block] - from[block]
  }
}

/** @type {(code: string, place: import('../../stand-ins/place').Place) => SourceMap} For a template as written. */
function identityMap(code, place) {
  const locate = locator(place, code)
  const points = wordStarts(code).map((generated) => ({ generated, original: locate(generated, generated).start }))
  return mapOf(points, code, place)
}

/** Rollup stops a build in which two maps hold different texts under one name. */
class Maps {
  /** @type {Set<string>} Some versions of Rollup keep a byte order mark, and others drop it. */
  withBom = new Set()
  /** @type {Set<string>} The ids of the modules that hold a template's code. */
  mapped = new Set()

  /** @type {(file: string, source: string) => void} */
  noteComponent(file, source) {
    if (source.startsWith(BOM)) this.withBom.add(file)
    else this.withBom.delete(file)
  }

  /**
   * For a block that is a module of its own, as a template in pug is.
   * @type {(file: string, block: string | null, loaded: HookResult) => HookResult['map']}
   */
  ofLoaded(file, block, { code, map }) {
    if ((block !== 'script' && block !== 'template') || !isFile(file)) return map
    const text = (this.withBom.has(file) ? BOM : '') + readSource(file)
    if (block === 'script') {
      // Another plugin has changed the file. The template leads to the text on disk, and the script to this one.
      const isRewritten = map?.sourcesContent && map.sourcesContent[0] !== text
      return isRewritten ? { ...map, sources: [`${file}?script`] } : map
    }
    const place = placeIn(file, text, parseComponent(text).template, code)
    return place.isCompiledText ? identityMap(code, place) : undefined
  }

  /** @type {(file: string, text: string) => HookResult} Without a map, Rollup would name the source with its query. */
  wholeFile(file, text) {
    const code = text.replace(/^\uFEFF/, '')
    return { code, map: identityMap(code, placeIn(file, code, null, code)) }
  }

  /**
   * @param {{ file: string, source: string, isBlock: boolean }} input What the Vue plugin was given.
   * @param {import('../../api/types').SFCTemplateCompileResults} result
   * @param {HookResult} made
   * @param {number} [start] Where the template's code is in that.
   * @returns {SourceMap}
   */
  ofTransformed({ file, source, isBlock }, result, made, start) {
    const place = placeIn(file, source, isBlock ? null : parseComponent(source).template, result.source)
    const map = mapForBundler(result, place, made.code, start)
    // The script has lines of its own, and keeps what they had.
    const ofScript = decode(made.map?.mappings ?? '')
    const [mappedText = source] = made.map?.sourcesContent ?? []
    if (mappedText !== source && !isBlock) moveScripts(ofScript.flat(), mappedText, source)
    const lines = decode(map.mappings).map((line, index) => (line.length > 0 ? line : (ofScript[index] ?? [])))
    return { ...map, names: made.map?.names ?? [], mappings: encode(lines) }
  }
}

module.exports = { Maps }
