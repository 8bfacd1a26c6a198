return osr.monster {
  name = "Mitosis Ooze", article = "a",
  description = "Cut it, and there are two.",
  ac = 8, hd = "4*", attacks = "pseudopod (1d6)", movement = 30, morale = 12,
  on = {
    hit_taken = function(self, hit)
      local ooze = self.subject
      if hit.item and not hit:is("blunt") and ooze.hp >= 4 then
        ooze:set_hp(ooze.hp / 2)
        ooze:spawn { monster = self.id, hp = ooze.hp, xp = 0, same_group = true }
      end
    end,
  },
}
