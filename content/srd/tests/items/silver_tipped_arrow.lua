local scenes = osr.import("scenes")

osr.test("silver_tipped_arrow: is shot first if it is equipped, and from the pack only when the rest are gone", function(t)
  local ann = t:character { equipped = { "short_bow", "silver_tipped_arrow" }, carried = "silver_tipped_arrow", supplied = false }
  ann:receive("arrows", 1)
  local ogre = scenes.butt(t, 40)
  for _ = 1, 3 do t:round { source = ann, target = ogre } end
  t:expect(t:events("item_consumed"), { { item_id = "silver_tipped_arrow" }, { item_id = "arrows" }, { item_id = "silver_tipped_arrow" } })
end)
