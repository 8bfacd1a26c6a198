-- The curse is an effect on the wielder, tagged so that remove curse ends it.
return osr.item {
  extends = "sword_plus_2", name = "Thirsting Blade", description = "A sword with a red sheen.",
  state = { woken = false, fed = false },
  allow = {
    part_with = function(blade, request)
      if request.item == blade.item and blade.subject:is("blade_thirst") then
        request:refuse("The blade will not leave the hand.")
      end
    end,
  },
  on = {
    hit = function(blade)
      if blade.state.woken then return end
      blade.state.woken = true
      blade.subject:apply { message = "The blade tastes blood, and clings to {target}.", effect = { kind = "blade_thirst", tags = "curse" } }
    end,
    kill = function(blade, kill)
      if kill.item == blade.item then blade.state.fed = true end
    end,
    battle_start = function(blade) blade.state.fed = false end,
    battle_end = function(blade)
      if blade.subject:is("blade_thirst") and not blade.state.fed then
        blade.subject:apply { message = "The blade drinks from {target}.", damage = "1d4" }
      end
    end,
  },
}
