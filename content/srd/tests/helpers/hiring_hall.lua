-- Hires mercenaries and specialists as a player does.
local hall = {}

---A lord with money, in a town of that size.
function hall.lord(t, size, sheet)
  t:adventure { town = { name = "Market", size = size or "city" }, levels = { ["1"] = { map = "+---+---+\n| @   . |\n+---+---+" } } }
  return t:character(sheet or { gp = 100000 })
end

function hall.pass(t, n, unit) t:send("downtime", { n = n, unit = unit }) end

---Posts a notice with those answers, and waits until it is answered.
function hall.advertise(t, answers, roll)
  for _, answer in ipairs(answers) do t:answer(answer) end
  t:send("seek_hirelings")
  local notices = game:holdings("notice")
  t:dice { notice = roll }
  hall.pass(t, 1, "month")
  return notices[#notices]
end

---Hires so many from a notice in a city, at the usual wage. The race is given only where there is a choice.
function hall.hire(t, trade, kind, wage, count, race)
  local answers = { trade, kind, race }
  answers[#answers + 1] = wage .. " gp"
  local notice = hall.advertise(t, answers, 18)
  t:send("use_holding", { holding = notice, action = "hire", args = { count = count } })
  if not notice.ended then t:send("use_holding", { holding = notice, action = "take_down" }) end
  local all = game:holdings()
  return all[#all]
end

function hall.troops(t, kind, wage, count, race) return hall.hire(t, "mercenaries", kind, wage, count, race) end

function hall.specialist(t, kind, wage, count) return hall.hire(t, "specialists", kind, wage, count or 1) end

---Whether the story so far has a line with that text, for the players.
function hall.told(t, text)
  for _, line in ipairs(t:events("narrated")) do
    if string.find(line.text, text, 1, true) then return true end
  end
  return false
end

return hall
