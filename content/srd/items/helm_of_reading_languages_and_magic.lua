local findings, writing = osr.import("findings"), osr.import("writing")

---@param helm Self
local function shatter(helm)
  game:tell(helm.subject.name .. "'s helm falls to pieces.")
  helm.item:destroy()
end

return osr.item {
  name = "Helm of Reading Languages and Magic",
  description = "A flimsy helm that makes any writing clear, even ciphers and runes.",
  magic = "misc",
  tags = "worn",
  looks = "Helm",
  tier = "information",
  on = {
    sense = findings.sensing(function(who) return findings.add(writing.plain(who), writing.magical(who)) end),
    hit_taken = function(helm) if game:roll("1d10") == 1 then shatter(helm) end end,
    death = shatter,
  },
}
