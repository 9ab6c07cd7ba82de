import pickle

from wending.maps.persistent import FEW, Map


def test_a_change_makes_a_copy_and_leaves_the_original():
    first = Map({"ash": 1, "birch": 2})
    changed = first.set("ash", 3).delete("birch").update({"cedar": 4})
    assert (dict(first), dict(changed)) == ({"ash": 1, "birch": 2}, {"ash": 3, "cedar": 4})


def test_a_map_is_the_same_value_whether_it_grew_or_shrank_to_its_size():
    sizes = range(FEW - 2, FEW + 3)
    plain = [{number: str(number) for number in range(size)} for size in sizes]
    grown, shrunk = [Map(plain[0])], [Map().update(plain[-1])]
    for size in sizes[:-1]:
        grown.append(grown[-1].set(size, str(size)))
        shrunk.insert(0, shrunk[0].delete(len(shrunk[0]) - 1))
    assert [dict(each) for each in grown] == plain
    assert grown == shrunk
    assert len({*grown, *shrunk, *pickle.loads(pickle.dumps(grown))}) == len(sizes)


def test_equal_maps_are_one_key_however_they_were_made():
    direct = Map({"ash": 1})
    roundabout = Map({"ash": 2, "birch": 2}).set("ash", 1).delete("birch")
    assert len({direct, roundabout, pickle.loads(pickle.dumps(direct)), Map({"ash": 2})}) == 2
