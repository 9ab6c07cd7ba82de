from random import Random

from wending.maps.layer import CHUNK, Layer


def test_a_layer_holds_what_a_dict_would():
    random, layer, plain = Random(1), Layer(), {}
    for _ in range(30):
        cells = [(random.randint(-20, 20), random.randint(-20, 20)) for _ in range(40)]
        changes = [(cell, random.choice([None, 0, "a", "b"])) for cell in cells]
        layer = layer.put(changes)
        plain.update(changes)
        assert dict(layer.items()) == {cell: value for cell, value in plain.items() if value is not None}
        assert all(layer.get(cell) == value for cell, value in plain.items())


def test_a_change_leaves_the_old_layer_alone_and_shares_the_other_chunks():
    old = Layer().put([((0, 0), "a"), ((CHUNK, 0), "b")])
    new = old.put([((0, 0), "c")])
    assert (old.get((0, 0)), new.get((0, 0))) == ("a", "c")
    assert new.chunks[1, 0] is old.chunks[1, 0]


def test_an_emptied_layer_equals_a_new_one():
    assert Layer().put([((-1, 5), "a")]).put([((-1, 5), None)]) == Layer()


def test_items_come_in_one_order_however_they_were_put():
    changes = [((40, 1), "a"), ((-40, 1), "b"), ((0, 2), "c"), ((0, 1), "d")]
    assert list(Layer().put(changes).items()) == list(Layer().put(reversed(changes)).items())


def test_changed_since_names_chunks_that_were_added_changed_or_emptied():
    old = Layer().put([((0, 0), "same"), ((CHUNK, 0), "changes"), ((-1, -1), "goes")])
    new = old.put([((0, 0), "same"), ((CHUNK, 0), "changed"), ((-1, -1), None), ((0, CHUNK), "comes")])
    assert new.changed_since(old) == {(1, 0), (-1, -1), (0, 1)}
    assert new.changed_since(new) == set()
