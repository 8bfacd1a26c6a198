local keeping_still = osr.import("keeping_still")

return osr.action {
  name = "Hide and keep still",
  description = "A halfling goes unseen 9 times in 10 among trees or brush, and 2 in 6 in other cover or shadow. The roll is secret.",
  phase = "movement",
  requires = { is = "halfling" },
  allow = keeping_still.allow,
  run = keeping_still.run,
}
