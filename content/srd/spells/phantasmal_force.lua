local illusion = osr.import("illusion")

return osr.spell {
  name = "Phantasmal Force",
  description = "Conjures a false scene, monster or attack for as long as the caster attends to it.",
  lists = { magic_user = 2 },
  modes = {
    monster = {
      args = { form = { type = "monster", default = "ogre" } },
      run = function(_, cast) illusion.monster(cast, "concentrating") end,
    },
    attack = {
      range = 240, target = { area = "20' cube" }, save = "spells",
      run = function(_, cast) illusion.wound(cast.target, game:roll(math.min(cast.level, 6) .. "d6")) end,
    },
    scene = {
      args = { shows = { choices = { "wall", "pit", "floor" }, default = "wall" } },
      run = function(_, cast) illusion.scene(cast, "concentrating") end,
    },
    freeform = {
      referee = true,
      args = { illusion = { default = "something strange", description = "What it shows." } },
      run = function(_, cast) illusion.freeform(cast, "concentrating") end,
    },
  },
}
