return osr.rule {
  name = "Shields Shall Be Splintered",
  description = "A character can give up a shield to stop one melee blow.",
  before = {
    damage_taken = function(_, hit)
      local who = hit.target
      if not (hit:is("melee") and who:is("character") and who.shield) then return end
      if who:ask("Lose your shield to stop " .. hit.amount .. " damage?", { default = false }) then
        hit:set(0)
        who:lose { item = who.shield }
      end
    end,
  },
}
