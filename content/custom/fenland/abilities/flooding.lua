-- For an area: abilities = { flooding = true }. The command turn_wheel is the way out.
return osr.ability {
  name = "Flooding Vault",
  state = { sealed = false, feet = 0 },
  on = {
    enter = function(vault)
      vault.state.sealed = true
      game:apply { message = "The doors slam, and water pours in.", set_door = { door = "area", open = false, locked = true } }
    end,
    turn = function(vault)
      if not vault.state.sealed then return end
      vault.state.feet = vault.state.feet + 1
      game:emit("water_rose", { feet = vault.state.feet })
      for _, who in ipairs(game.party) do
        if vault.state.feet >= 4 then who:extinguish("torch") end
        if vault.state.feet >= 6 then who:apply { save = "death", damage = "1d6" } end
      end
    end,
    wheel_turned = function(vault)
      vault.state.sealed = false
      vault.state.feet = 0
      game:set_door { door = "area", locked = false }
    end,
  },
}
