return osr.action {
  name = "Blows to subdue",
  description = "For this round, strike with the flat at any foe that can be subdued.",
  option = true,
  allow = function(_, use)
    if #use.source:find { side = "foes", only = "subdual" } == 0 then use:refuse("No foe here can be subdued.") end
  end,
  effect = { kind = "subduing", ends_on = { "round_end", "battle_end" } },
}
