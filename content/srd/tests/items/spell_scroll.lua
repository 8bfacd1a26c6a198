local manor = osr.import("manor")

for _, count in ipairs { 1, 2, 3, 5, 7 } do
  local id = "spell_scroll_" .. count
  osr.test(id .. ": gives so many readings, after read magic", function(t)
    local seer, use, scroll = manor.bearing(t, id)
    t:expect(#scroll.spells, count)
    local spells = {}
    for i = 1, count do spells[i] = "shield" end
    scroll:inscribe(spells)
    t:expect(use(), { reason = "The script means nothing without read magic." })
    seer:cast("read_magic")
    for _ = 1, count do use() end
    t:expect_event("spell_cast", { spell_id = "shield" }, count)
    t:expect(seer:has(id), false)
  end)
end
