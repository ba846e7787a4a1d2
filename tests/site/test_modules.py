from bakers_dozen.site.modules import imported_modules


def test_static_imports_are_followed_once_and_comments_are_not():
    files = {
        "main.js": b'import {\n  a,\n} from "./game/a.js";\nimport "./b.js";\nimport("./late.js");',
        "game/a.js": b'/** @import { T } from "./types.js" */\nexport { c } from "../c.js";',
        "b.js": b'import { a } from "./game/a.js";',
        "c.js": b'export const c = "./text.js";',
    }
    assert imported_modules(["main.js"], files) == ["main.js", "game/a.js", "b.js", "c.js"]
