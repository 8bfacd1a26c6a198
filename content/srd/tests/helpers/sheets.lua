-- Sheets for t:character.
local sheets = {}

sheets.stout = { level = 5, hp = 200, equipped = "sword" }

sheets.elf = { class = "elf", hp = 200 }

sheets.thief = { class = "thief", carried = "thieves_tools" }

sheets.hero = { class = "fighter", level = 14, hp = 300 }

return sheets
