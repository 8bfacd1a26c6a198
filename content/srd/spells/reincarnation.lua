local stat_block = osr.import("stat_block")

local classes = { "cleric", "dwarf", "elf", "fighter", "halfling", "magic_user", "thief" }
local monsters = {
  lawful = { "gnome", "neanderthal_caveman", "pegasus", "blink_dog", "unicorn", "small_roc" },
  neutral = { "pixie", "lizard_man", "rock_baboon", "ape_white", "centaur", "werebear" },
  chaotic = { "goblin", "hobgoblin", "kobold", "orc", "gnoll", "bugbear", "wererat", "ogre", "werewolf", "minotaur" },
}

---@param who Creature
local function as_monster(who)
  local fitting = {}
  for _, id in ipairs(monsters[who.alignment]) do
    if stat_block.hd(id) <= who.level then table.insert(fitting, id) end
  end
  local form = game:pick(fitting)
  local hd = stat_block.hd(form)
  who:take_class("fighter", hd) -- for a d8 of hit points to each Hit Die
  who:attach { extends = "reborn_as_monster", becomes = { monster = form, wholly = true } }
  game:tell(who.name .. " has the body of a monster: " .. game:get("monster", form).family .. ".")
end

return osr.spell {
  name = "Reincarnation",
  description = "Brings a dead character back in a body chosen by chance, perhaps a monster's.",
  lists = { magic_user = 6 },
  target = { dead = true, only = "character" },
  allow = function(_, cast)
    local death = cast.target.death
    if not death or death.permanent then cast:refuse("There is no soul to call back.") end
  end,
  run = function(_, cast)
    local who = cast.target
    if not who:revive() then return end
    who:cure { "reborn_as_monster", "diseased", "poisoned", "paralysed", "petrified", "blind", "weakened" }
    local roll = game:roll("1d10")
    if roll == 8 then return as_monster(who) end
    who:take_class(classes[roll] or assert(who.class), math.min(game:roll("1d6"), who.level))
  end,
}
