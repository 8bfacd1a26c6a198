local daytime = osr.import("daytime")

---@param shape Self
---@param who Creature
local function can_change(shape, who)
  return who.monster ~= nil and not who:is("polymorphed") and (not shape.params.night_only or daytime.night())
end

---@param shape Self
local function turn_human(shape)
  local who = shape.subject
  local body = {
    ac = shape.params.human_ac, attacks = "weapon (1d6)", movement = 120, size = "medium", tags = "lycanthrope", harmed_only_by = false,
    hd = who:is("leader") and who.hd or nil,
  }
  who:apply { message = "{target} takes human form." }
  who:attach { kind = "human_form", looks = "Human", becomes = { monster = who.monster, with = body, wholly = true } }
end

---@param who Creature
local function speaks(who) return not who:is("beast_form") or who:is("talking_beast") end

---@param from string
local function only_from(from)
  return function(shape, use)
    if not shape.subject:is(from) or not can_change(shape, shape.subject) then use:refuse("It cannot take that form now.") end
  end
end

return osr.ability {
  description = "It takes a round to become a human, whom any weapon hurts, or a beast again. A beast that is not hostile changes "
    .. "to answer a parley. Its corpse is human.",
  params = { human_ac = 9, night_only = false },
  actions = {
    take_human_form = { name = "Take human form", odds = "0%", allow = only_from("beast_form"), run = turn_human },
    take_beast_form = {
      name = "Take beast form", odds = "1 in 2", allow = only_from("human_form"),
      message = "{source} turns into a beast!", cure = "human_form",
    },
  },
  aura = {
    target = { side = "foes" },
    allow = {
      command = function(shape, command)
        if command.name ~= "parley" then return end
        local beast = shape.source
        for _, fellow in ipairs(beast:find { side = "friends" }) do
          if speaks(fellow) then return end
        end
        if game.stance == "hostile" or not can_change(shape, beast) then command:refuse("In that form it cannot talk.") end
      end,
    },
  },
  before = {
    reaction = function(shape, roll)
      if roll.source and not speaks(shape.subject) and can_change(shape, shape.subject) then turn_human(shape) end
    end,
  },
  on = {
    death = { only = "beast_form", message = "In death, {target} turns back into a human.", effect = { kind = "human_form", looks = "Human" } },
  },
}
