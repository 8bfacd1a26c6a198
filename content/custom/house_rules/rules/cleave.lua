return osr.rule {
  name = "Cleave",
  description = "A fighter who kills in melee strikes again, up to once per level in a round.",
  state = { round = -1, cleaves = 0 },
  on = {
    kill = function(_, kill)
      local who = kill.source
      if not (kill:is("melee") and who:is("fighter")) then return end
      if who.state.round ~= game.round then
        who.state.round = game.round
        who.state.cleaves = 0
      end
      local foe = who:find { side = "foes", within = "reach" }[1]
      if foe and who.state.cleaves < who.level then
        who.state.cleaves = who.state.cleaves + 1
        who:attack(foe, { with = kill.item })
      end
    end,
  },
}
