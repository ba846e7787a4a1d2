"""The line that hints follow."""

_HINT = """async () => {
  const { Machine, compileFile } = await import("./engine/machine.js");
  const { QUESTIONS } = await import("./engine/questions.js");
  const machine = await Machine.start(await compileFile("solver.wasm"));
  // A busy machine must not count against the hint: each look at the clock takes 1 ms.
  let now = 0;
  performance.now = () => now++;
  const work = QUESTIONS.advice(machine, { game: "%s", deal: %d, moves: [] });
  for (;;) {
    const { done, value } = work.next();
    if (!done) continue;
    delete performance.now;
    return [value.steps.filter(({ move }) => !move.endsWith("F")).length, now];
  }
}"""


def test_hints_follow_a_line_near_par_where_the_first_one_found_is_twice_as_long(node):
    builds, _ = node.evaluate(_HINT % ("vineyard", 270569))
    assert builds == 35


def test_the_low_bound_of_a_game_with_cells_does_not_make_a_hint_wait(node):
    builds, looks = node.evaluate(_HINT % ("freecell", 4))
    assert builds <= 34 and looks < 300
