//! What a component's own scripts declare.

use crate::{assert_known, assert_unknown, lacking_in, lines};

#[test]
fn each_way_to_declare_a_name() {
    let scripts = r#"
        export default { props: ['a'], data: () => ({ b: 1, c: { z: 1 } }), watch: { z() {} }, filters: { z() {} } }
        export default { props: { a: String }, computed: { 'b': { get() {} } }, components: { z: {} }, provide: { z: 1 } }
        export default { inject: ['a'], methods: { async b() { return { z: 1 } } } }
        export default { inject: { a: { from: 'z' } }, data: { b: 1 } }
        export default { data() { if (x) return { a: 1 }; f(() => { return { z: 1 } }); return x ? { b: 1 } : {} } }
        export default { data() { const state = { a: 1 }; state.b = 2; return state } }
        export default { data: () => Object.assign({}, base(), { b: 1 }) }; function base() { return { a: 1 } }
        const KEY = 'a'; export default { methods: { [KEY]() {}, [`b`]() {}, ['$' + x]() {}, ...(x && {}) } }
        export default defineComponent({ setup() { const s = reactive({ a: 1 }), z = 1; return { ...toRefs(s), b } } })
        export default { async asyncData({ error }) { return { a: await f() } }, data: () => ({ b: 1 }) }
        export default { asyncData: () => get().then((a) => ({ a })).catch(() => ({ b: 1 })) }
        import { mapState as state } from 'vuex'; export default { computed: { ...state('z', ['a']), ...Vuex.mapGetters({ b: 'z' }) } }
        const { mapActions: actions } = createNamespacedHelpers('z'); export default { methods: actions(['a', 'b']) }
        import Vue from 'vue'; export default Vue.extend({ props: ['a'] }).extend({ props: ['b'] })
        const Page = { props: ['a'] }; Page.props.push('b'); Vue.component('z', Page); export { Page as default }
        module.exports = { props: ['a', 'b'] }
        export default { props: ['a', 'b'], methods: { row() { return <p>It's {this.a} / <b c={1} /></p> } } }
        export default { props: ['a', 'b'], method: { z() {} }, z() {}, title() { return this.$t('a') } }
        export default { apollo: { a: query }, asyncComputed: { async b() {} } }
        export default { vuex: { getters: { a } }, someonesOption: () => ({ b: 1 }) }
        export default { created() { this.a = 1; this.start() }, methods: { start() { const vm = this; [vm.b] = f() } } }
        export default { beforeCreate() { this.$options.computed.a = f; Object.defineProperty(this, 'b', {}) } }
        export default { created() { give(this); this.$parent.add(this) }, watch: { c: { immediate: true, handler: 'd' } }, methods: { d() { this.b = 1 } } }; function give(to) { to.a = 1 }
    "#;
    lines(scripts).for_each(|script| assert_known(&[], script));
    assert_eq!(
        lacking_in(
            &[],
            "<script>export default { props: ['my-a'] }</script><style module='b'/>",
            "myA b z"
        ),
        "z"
    );
}

#[test]
fn a_part_that_cant_be_followed_silences_the_component() {
    let scripts = r#"
        export default { mixins: [somewhere] }
        import mixin from 'a-package'; export default { mixins: [mixin] }
        import Base from './Missing.vue'; export default { extends: Base }
        export default { computed: { ...mapFields(['a']) } }
        export default { computed: mapState(names) }
        export default { data() { return this.defaults() } }
        export default { data() { const state = {}; for (const key in x) state[key] = 1; return state } }
        export default { data() { const state = {}; fill(state); return state } }
        export default { methods: { [name]() {} } }
        export default { setup: () => useThings() }
        export default { asyncData(context, done) { done(null, { a: 1 }) } }
        export default { created() { Object.assign(this, settings) } }
        export default { created() { for (const key of keys) this[key] = 1 } }
        export default { created() { install(this) } }
        export default withThings({})
        export default { sharedData() { return mapSharedData({ a: 'a' }) } }
        export default { ...base }
        export default { props: ['a'], oops( }
        let options = {}; if (x) options = other; export default options
        const a = b, b = a; export default a
        console.log(1)
    "#;
    lines(scripts).for_each(|script| assert_unknown(&[], script));
    for blocks in
        ["", "<script lang='coffee'>export default {}</script>", "<script src='./gone.js'/>"]
    {
        assert_eq!(lacking_in(&[], blocks, "z"), "", "{blocks}");
    }
}

#[test]
fn script_setup_and_classes() {
    let components = r#"
        <script setup>import a from 'x'; const { b } = f(); function g() { const z = 1 }</script>
        <script>export const a = 1; export default { inject: ['b'] }</script><script setup></script>
        <script setup>defineProps(['a']); let b</script>
        <script setup lang="ts">import type { z } from 'x'; const p = withDefaults(defineProps<{ a?: string }>(), {}); enum b {}</script>
        <script lang="ts">interface P { a: 1; b(): void }</script><script setup lang="ts">defineProps<P>()</script>
        <script lang="ts">import { Component, Vue } from 'vue-property-decorator'; @Component({ props: ['a'] }) export default class P extends Vue { private b = <T>x }</script>
        <script lang="ts">@Component export default class P extends Vue { @PropSync('a') c!: string; get b() { return 1 } }</script>
        <script lang="ts">export default Vue.extend({ props: ['a'], data: (): Data => ({ b: 1 } as Data) })</script>
    "#;
    for blocks in lines(components) {
        assert_eq!(lacking_in(&[], blocks, "a b z"), "z", "{blocks}");
    }
    let imported = "<script setup lang='ts'>import { P } from 'x'; defineProps<P>()</script>";
    assert_eq!(lacking_in(&[], imported, "z"), "");
}

#[test]
fn a_script_past_the_limits_is_no_crash() {
    for (open, close) in
        [("[", "]"), ("{a:", "}"), ("f(", ")"), ("()=>", ""), ("<a>'{", "}</a>"), ("a.b=", "")]
    {
        for depth in [3_000, 100_000] {
            let script = format!(
                "x = {}1{}; export default {{ ...x }}",
                open.repeat(depth),
                close.repeat(depth)
            );
            assert_unknown(&[], &script);
        }
    }
}
