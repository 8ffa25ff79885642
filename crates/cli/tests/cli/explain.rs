use crate::{BAD, GOOD, Project};

const LIST: &str = r#"<template>
  <div>
    <p><b>Fixed</b></p>
    <ul><li v-for="row in rows" :key="row.id">{{ row.name }}</li></ul>
    <input v-model="query" title="</pre><script>alert(1)</script>">
  </div>
</template>
"#;

#[test]
fn each_element_is_marked_and_what_is_rebuilt_has_a_reason_and_a_fix() {
    let run = Project::new(&[("List.vue", LIST)]).run("explain List.vue");
    assert_eq!(run.status, 0, "{run:?}");
    let line = |tag: &str| run.stdout.lines().find(|line| line.contains(tag)).expect(tag);
    assert!(line("<p>").contains("static"), "{run:?}");
    assert!(line("<li>").contains("block"), "{run:?}");
    assert!(line("<input>").contains("rebuilt"), "{run:?}");
    assert!(run.stdout.contains("with v-model, Vue resets the control"), "{run:?}");
    assert!(run.stdout.contains("make each row a component"), "{run:?}");
}

#[test]
fn an_assignment_counts_wherever_it_stands() {
    let places =
        [":[i++]='1'", "@[i++]='g'", "v-a:[i++]", ":slot='i++'", "v-for='{ j = i++ } in l'"];
    for place in places {
        let row = format!("<li v-for='i in l'><b @click='f(i)'/><u {place}/></li>");
        let run = crate::pipe(&format!("<ul>{row}</ul>"), "explain -");
        assert!(run.stdout.contains("variable that the template assigns to"), "{place}: {run:?}");
    }
}

#[test]
fn a_directory_is_ranked_by_what_is_rebuilt() {
    let run = Project::new(&[("A.vue", GOOD), ("B.vue", LIST)]).run("explain .");
    let last = |name| run.stdout.rfind(name).unwrap();
    assert!(last("B.vue") < last("A.vue"), "{run:?}");
}

#[test]
fn the_page_shows_the_template_as_text_and_needs_no_other_file() {
    let project = Project::new(&[("List.vue", LIST)]);
    assert_eq!(project.run("explain List.vue --html page.html").status, 0);
    let page = project.read("page.html");
    assert!(page.contains("&lt;script&gt;alert(1)"), "{page}");
    assert!(!["<script", "<link", "<img", "url("].iter().any(|it| page.contains(it)), "{page}");
}

#[test]
fn the_page_never_replaces_a_template_and_is_not_written_for_a_broken_one() {
    let project = Project::new(&[("List.vue", LIST), ("Bad.vue", BAD)]);
    assert_eq!(project.run("explain . --html List.vue").status, 2);
    assert_eq!(project.read("List.vue"), LIST);
    assert_eq!(project.run("explain Bad.vue --html page.html").status, 1);
    assert!(!project.path("page.html").exists());
}
