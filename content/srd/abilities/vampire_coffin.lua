local coffins, daytime, thralls = osr.import("coffins"), osr.import("daytime"), osr.import("thralls")
local offer = osr.import("banes").offer("stake_to_hand", "stakes_and_mallet")

local turn = 60

---It counts as routed, and what reaches the coffin is worth no more XP.
---@param vampire Creature
local function flee_as_mist(vampire)
  vampire:apply { message = "{target} dissolves into mist, and streams away." }
  thralls.free(vampire)
  local known = coffins.here()
  local coffin = coffins.usable(known)
  local mist = (coffin or game.cell):spawn { monster = vampire.monster, hp = vampire.max_hp, xp = 0 }[1]
  mist:cure("regeneration")
  mist:set_hp(1)
  mist:attach { kind = "torpor", condition = "unconscious", prevents = "healing" }
  mist:attach { extends = "coffin_bound", state = { coffins = known, haunt = game.cell } }
  if not coffin then mist:leave() end
  vampire:cure("coffin_bound")
  if vampire.side == "party" then vampire:remove() else vampire:escape() end
end

---@param vampire Creature
local function face_the_elements(vampire)
  if game:at("open_sky") and not daytime.night() and not game:at { "darkness", "continual_darkness" } then
    vampire:apply { message = "The sun burns {target}!", save = "death", kill = { permanent = true } }
  end
  local sunk = game:at("deep_water") and not vampire:is { "aloft", "mist" } and vampire:speed("flying") == 0
  vampire.state.under_water = sunk and vampire.state.under_water + 1 or 0
  if vampire.state.under_water >= turn then vampire:kill { permanent = true } end
end

---@param vampire Creature
---@param days integer How long it has had no coffin.
local function waste(vampire, days)
  for _ = 1, days do
    local left = vampire.hp - game:roll("2d6")
    if left <= 0 then return vampire:kill { permanent = true } end
    vampire:lose { max_hp = vampire.hp - left }
    vampire:set_hp(left)
  end
end

return osr.ability {
  description = "At 0 hit points it flees as mist to a coffin, and lies helpless for a day. "
    .. "A stake, sunlight, a turn under water or the want of a coffin destroys it.",
  state = { under_water = 0 },
  before = {
    death = function(undeath, death)
      local vampire = undeath.subject
      if not (death.excess and game.cell and vampire.monster) or vampire:is("polymorphed") then return end
      death:prevent(1)
      flee_as_mist(vampire)
    end,
  },
  on = {
    muster = function(_, meeting)
      if not game.outdoors or game.area or daytime.night() then return end
      for _, vampire in ipairs(meeting.targets) do vampire:remove() end -- none is abroad by day
    end,
    encounter_start = function(undeath)
      if game.met ~= "returning" and undeath.subject.side == "monsters" then waste(undeath.subject, coffins.days_denied()) end
      offer(undeath)
    end,
    day = function(undeath)
      local vampire = undeath.subject
      if vampire.side == "party" and vampire.alive and vampire.monster and not coffins.usable(coffins.here()) then waste(vampire, 1) end
    end,
    battle_start = offer,
    round_end = function(undeath)
      if not undeath.subject.alive or not undeath.subject.position then return end
      offer(undeath)
      face_the_elements(undeath.subject)
    end,
  },
}
