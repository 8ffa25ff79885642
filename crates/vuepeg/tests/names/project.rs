//! What comes from other files.

use crate::memory::Memory;
use crate::{assert_known, assert_unknown, lacking_in, lines};

const BOTH: &str = "export default { props: ['a', 'b'] }";
const EMPTY: &str = "export default {}";

fn using(specifier: &str) -> String {
    format!("import mixin from '{specifier}'; export default {{ mixins: [mixin] }}")
}

#[test]
fn mixins_and_extends_are_followed() {
    let files = [
        (
            "src/a.js",
            "export const hasA = { data: () => ({ a: 1 }) }; export default (name) => ({ methods: { b() {} } })",
        ),
        (
            "src/all/index.ts",
            "export * from 'a-package'; export * from '../a'; export { default as make } from '../a.js'",
        ),
        (
            "src/Base.vue",
            "<script>import { hasA } from './a'; export default { mixins: [hasA], props: ['b'] }</script>",
        ),
        ("src/old.js", "module.exports = { props: ['a'] }; module.exports.methods = { b() {} }"),
    ];
    let scripts = r#"
        import { hasA, make } from '../all'; export default { mixins: [hasA, make('x')] }
        import * as all from '../all'; const list = [all.hasA]; export default { mixins: [...list, { props: ['b'] }] }
        import Base from '../Base'; export default { extends: Base }
        import Base from '../Base.vue'; export default { ...Base, name: 'other' }
        import { hasA } from '../a'; export default { data: hasA.data, props: ['b'] }
        export default { mixins: [require('../old')] }
        export default { mixins: [require('../Base.vue').default] }
        import Base from '../Base'; @Component export default class Page extends Mixins(Base) {}
    "#;
    lines(scripts).for_each(|script| assert_known(&files, script));
    assert_eq!(lacking_in(&files, "<script src='../old.js'/>", "a b z"), "z");
}

#[test]
fn aliases_come_from_conventions_and_configurations() {
    for (specifier, name, configuration) in [
        ("@/lib/both", "", ""),
        ("~/lib/both.js", "", ""),
        ("~~/src/lib/both", "", ""),
        ("L/both", "webpack.mix.js", "mix.alias({ L: path.join(__dirname, 'src/lib') })"),
        ("shop/src/lib/both", "package.json", r#"{"name": "shop"}"#),
        (
            "#lib/both",
            "jsconfig.json",
            r##"{ /* a */ "compilerOptions": {"paths": {"#lib/*": ["src/lib/*"]}}, }"##,
        ),
        ("lib/both", "tsconfig.json", r#"{"extends": "./base"}"#),
        (
            "L/both",
            "vue.config.js",
            "module.exports = { chainWebpack(c) { c.resolve.alias.set('x', 1).set('L', dir('src/lib')) } }",
        ),
        (
            "L/both",
            "webpack.config.js",
            "const L = path.join(__dirname, 'src', 'lib'); module.exports = { resolve: { alias: { L } } }",
        ),
        (
            "L",
            "build/webpack.base.conf.js",
            "exports.resolve = { alias: { L$: resolve('src/lib/both.js') } }",
        ),
        (
            "L/both",
            "vite.config.ts",
            "export default { alias: [{ find: 'L', replacement: toPath(new URL('./src/lib', import.meta.url)) }] }",
        ),
        (
            "L/both",
            "nuxt.config.js",
            "export default { extend(config) { config.resolve.alias.L = __dirname + '/src/lib' } }",
        ),
    ] {
        let files = [
            ("src/lib/both.js", BOTH),
            ("base.json", r#"{"compilerOptions": {"baseUrl": "src"}}"#),
            (name, configuration),
        ];
        assert_known(&files[..2 + usize::from(!name.is_empty())], &using(specifier));
    }
    assert_unknown(&[("src/lib/both.js", BOTH)], &using("L/both"));
}

#[test]
fn circles_and_diamonds_end() {
    let circle = [
        ("src/pages/a.js", "import b from './b'; export default { mixins: [b], props: ['a'] }"),
        ("src/pages/b.js", "import a from './a'; export default { mixins: [a], props: ['b'] }"),
        ("src/pages/c.js", "export * from './c'; export { default } from './c'"),
        ("src/pages/broken.js", "export default {"),
    ];
    assert_known(&circle, &using("./a"));
    assert_unknown(&circle, &using("./c"));
    assert_unknown(&circle, "import { x } from './c'; export default { mixins: [x] }");
    assert_unknown(&circle, &using("./broken"));
    let doubled = |form: &str| {
        let steps: String = (0..60)
            .map(|n| format!("const m{} = {};", n + 1, form.replace('M', &format!("m{n}"))))
            .collect();
        format!("const m0 = {{ props: ['a', 'b'] }}; {steps} export default m60")
    };
    assert_known(&[], &doubled("{ mixins: [M, M] }"));
    assert_unknown(&[], &doubled("{ ...M, ...M }"));
}

#[test]
fn the_project_gives_names_to_every_component() {
    let sources = r#"
        import Vue from 'vue'; Vue.prototype.a = Vue.prototype['b'] = 1; Other.prototype.z = 1
        import Vue from 'nativescript-vue'; Vue.prototype.a = Vue.prototype.b = 1
        import V from 'vue'; import both from './both'; V.mixin(both)
        const Vue = require('vue').default; Object.assign(Vue.prototype, { a }); Object.defineProperty(Vue.prototype, 'b', {})
        export default { install(V) { V.mixin({ methods: { a() {} }, created() { this.b = 1 } }) } }
        export default (app) => { const { prototype } = app; prototype.a = 1; Object.defineProperties(prototype, { b: {} }) }
        export default ({ Vue }) => { Vue.prototype.a = Vue.prototype.b = 1; for (let key in all) { Vue.prototype[`$${key}`] = 1 } }
        window.Vue.mixin({ props: ['a', 'b'], beforeCreate() { if (this.$options.extras) Object.assign(this, extras) } })
        import plugin from '../dist/plugin.min.js'; Vue.use(plugin)
        Vue.mixin({ props: ['a', 'b'], created() { title(this) } }); function title(vm) { const { own } = vm.$options; own.call(vm) }
        import plugin from 'a-plugin'; Vue.use(plugin); function copy(to) { to.prototype[key] = 1 }
    "#;
    let plugin =
        "exports.install = function (e) { e.prototype.a = e.prototype.b = 1; e.mixin(other) }";
    for source in lines(sources) {
        let files = [
            ("src/main.js", source),
            ("src/both.js", BOTH),
            ("dist/plugin.min.js", plugin),
            ("node_modules/a-plugin/package.json", r#"{"main": "gone.js"}"#),
            ("node_modules/a-plugin/index.js", "module.exports = require('./dist')"),
            ("node_modules/a-plugin/dist/index.js", plugin),
        ];
        assert_known(&files, EMPTY);
    }
    assert_known(
        &[("src/App.vue", "<script>Vue.prototype.a = Vue.prototype.b = 1</script>")],
        EMPTY,
    );
    assert_known(&[("package.json", r#"{"vuepeg": {"globals": ["a", "b"]}}"#)], EMPTY);
    let with_plugins =
        [("package.json", r#"{"dependencies": {"nuxt-i18n": "6", "vee-validate": "2"}}"#)];
    assert_eq!(
        lacking_in(&with_plugins, "<script>export default {}</script>", "localePath errors z"),
        "z"
    );
}

#[test]
fn globals_that_cant_be_read_silence_the_project_until_it_lists_them() {
    let sources = r#"
        Object.keys(tools).forEach((key) => { Vue.prototype[key] = tools[key] })
        import { mixin } from 'a-package'; Vue.mixin(mixin)
        Vue.mixin({ created() { Object.assign(this, settings) } })
        Vue.prototype.a = oops(
    "#;
    for source in lines(sources) {
        assert_unknown(&[("src/main.js", source)], EMPTY);
        assert_known(
            &[("src/main.js", source), ("package.json", r#"{"vuepeg": {"globals": ["a", "b"]}}"#)],
            EMPTY,
        );
        assert_known(
            &[("dist/app.js", source), ("tests/setup.js", source), ("src/a.spec.js", source)],
            BOTH,
        );
    }
    let for_some =
        "Vue.mixin({ created() { if (this.$options.extras) Object.assign(this, extras) } })";
    assert_unknown(&[("src/main.js", for_some)], "export default { extras: true }");
    assert_unknown(&[("package.json", r#"{"vuepeg": {"globals": "a"}}"#)], EMPTY);
}

#[test]
fn a_package_has_the_globals_of_its_workspace() {
    let mut files = vec![
        ("src/package.json", "{}"),
        ("shell/main.js", "Vue.prototype.a = Vue.prototype.b = 1"),
    ];
    assert_eq!(lacking_in(&files, "<script>export default {}</script>", "a z"), "a z");
    files.push(("package.json", r#"{"workspaces": ["src", "shell"]}"#));
    assert_known(&files, EMPTY);
}

#[test]
fn a_component_that_others_build_on_may_use_their_names() {
    let page = "<template><p>{{ z }}</p></template><script>export default {}</script>";
    for (usage, count) in [
        ("export default { extends: Page, props: ['z'] }", 0),
        ("export default { mixins: [other, Page] }", 0),
        ("const Toast = Vue.extend(Page); new Toast({ data: options })", 0),
        ("const Toast = Vue.extend(Page); new Toast({ el, propsData })", 1),
        ("const Toast = Vue.extend(Page); let toast; toast = new Toast(); toast.z = 1", 0),
        ("new Vue({ ...Page, data })", 0),
        ("export default Vue.extend({ components: { Page } })", 1),
    ] {
        let user = format!("import Page from './Page.vue'; {usage}");
        let report = Memory::new(&[("Page.vue", page), ("user.js", &user)]).check("Page.vue", page);
        assert_eq!(report.warnings.len(), count, "{usage}");
    }
}

#[test]
fn a_name_that_many_scripts_use_and_lack_comes_from_outside() {
    let component = |options: &str| {
        format!("<script>export default {{ {options} mounted() {{ this.a(this.z) }} }}</script>")
    };
    let (lacking, having) = (component(""), component("props: ['z'],"));
    let names = Vec::from_iter((0..12).map(|n| format!("src/C{n}.vue")));
    let files = Vec::from_iter(
        names
            .iter()
            .enumerate()
            .map(|(n, name)| (&**name, if n < 5 { &*lacking } else { &having })),
    );
    let script = "<script>export default {}</script>";
    assert_eq!(lacking_in(&files, script, "a z"), "z");
    assert_eq!(lacking_in(&files[..4], script, "a z"), "a z");
}
