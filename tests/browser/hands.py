"""Presses that carry their own times, so that a slow machine cannot spread them out."""


def press_at(tab, presses, touch=False):
    """Each press is a point, the second at which it begins, and perhaps how long it lasts."""
    inputs = tab.page.context.new_cdp_session(tab.page)
    now = tab.page.evaluate("Date.now() / 1000")
    for count, ((x, y), start, *length) in enumerate(presses, 1):
        for down, moment in [(True, start), (False, start + sum(length))]:
            if touch:
                event = {"type": "touchStart" if down else "touchEnd"}
                event["touchPoints"] = [{"x": x, "y": y}] if down else []
            else:
                event = {"type": "mousePressed" if down else "mouseReleased", "x": x, "y": y}
                event |= {"button": "left", "clickCount": count}
            method = f"Input.dispatch{'Touch' if touch else 'Mouse'}Event"
            inputs.send(method, {**event, "timestamp": now + moment})
        # Whatever the press brings up has time to appear before the next.
        tab.settle()
    inputs.detach()


def double_tap(tab, point, touch=False, drift=0):
    press_at(tab, [(point, 0), ((point[0] + drift, point[1]), 0.15)], touch)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def index_of(tab, card):
    return middle(tab.card(card).locator(".index"))


def drag_by_index(tab, card, slot):
    """A covered card can be held only by the strip that shows."""
    (x, y), centre = index_of(tab, card), tab.centre(card)
    aim = tab.aim(f"{card}-{slot}")
    tab.page.mouse.move(x, y)
    tab.page.mouse.down()
    tab.page.mouse.move(aim[0] + x - centre[0], aim[1] + y - centre[1])
    tab.page.mouse.up()


def bare_cloth(tab):
    """A point beside the foundations."""
    x, y = middle(tab.slot("C"))
    return x - tab.slot("C").bounding_box()["width"], y


def lit(tab, attribute):
    """The cards that have a light, in the deck's order."""
    names = "(cards) => cards.map((card) => card.dataset.card)"
    return tab.page.locator(f".card[{attribute}]").evaluate_all(names)
