import pickle

from wending.maps.persistent import Map


def test_a_change_makes_a_copy_and_leaves_the_original():
    first = Map({"ash": 1, "birch": 2})
    changed = first.set("ash", 3).delete("birch").update({"cedar": 4})
    assert (dict(first), dict(changed)) == ({"ash": 1, "birch": 2}, {"ash": 3, "cedar": 4})


def test_equal_maps_are_one_key_however_they_were_made():
    direct = Map({"ash": 1})
    roundabout = Map({"ash": 2, "birch": 2}).set("ash", 1).delete("birch")
    assert len({direct, roundabout, pickle.loads(pickle.dumps(direct)), Map({"ash": 2})}) == 2
