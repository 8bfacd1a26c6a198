local keeping_still = osr.import("keeping_still")

return osr.command {
  name = "Hide in shadows",
  description = "A thief goes unseen for as long as they keep still. The roll is secret.",
  during = { "exploring", "encounter" },
  requires = { is = "thief" },
  allow = function(self, use)
    if use.source:effect("flame") then return use:refuse("Nobody can hide who carries a flame.") end
    keeping_still.allow(self, use)
  end,
  run = function(_, use)
    game:tell(use.source.name .. " draws back into the shadows, and keeps still.")
    keeping_still.hide(use.source, "hide_in_shadows")
  end,
}
