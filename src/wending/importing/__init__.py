"""Bringing a GM's files into a campaign, and writing out those that can be brought in again.

A file takes three steps, of which this package is the second.

1. **Read.** `formats` works out what the file is, and reads it into the plain values of `content`: a map's draft, a
   key's entries, tables, a character. Nothing there changes a campaign.
2. **Plan.** Here those values are fitted to the campaign and to the GM's choices. The result is a `Plan`: one command,
   a report, and any pictures to store. A preview is drawn from that plan, so it shows what will happen.
3. **Apply.** The command is an action in `prep`, and is journalled, undone and amended like any other. If the campaign
   has an earlier copy of the file, the action merges the two with `merging`.

`any_file.look_into` is the way in for a file of unknown kind. Each thing that is imported then has a folder or a file,
with one function that plans it:

    maps          plan_map           add-map, update-map
    pictures      plan_picture       add-map, repicture
    map_keys      plan_key           add-key
    roll_tables   plan_tables        add-tables
    characters    plan_character     import-character
    house_rules   plan_house_rules   house-rules

`cli/importing` and the routes of `server` only turn their own options into calls of these.
"""
