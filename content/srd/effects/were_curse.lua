return osr.effect {
  description = "The subject shows signs at the halfway point. At the end a human is lost as a lycanthrope, and anyone else dies.",
  kind = "were_curse", tags = "diseased", secret = true, ends_on = "death",
  state = { monster = "werewolf" },
  on = {
    tick = function(curse)
      local who = curse.subject
      if who:is("lycanthropy_incubation") then return end
      who:attach("lycanthropy_incubation")
      game:tell(who.name .. " is feverish and growing hairy: it is lycanthropy.")
    end,
    finish = function(curse, ending)
      local who = curse.subject
      who:cure("lycanthropy_incubation")
      if ending.name ~= "expired" then return end
      if not who:is("human") then return who:kill() end
      game:tell(who.name .. " runs wild, and is now a monster: " .. game:get("monster", curse.state.monster).family .. ".")
      who:remove()
    end,
  },
}
