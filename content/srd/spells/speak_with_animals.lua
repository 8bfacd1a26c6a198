local converse, findings = osr.import("converse"), osr.import("findings")
local silence = osr.import("silence")

---@param speech Self
---@param use Request
local function understood(speech, use)
  local kind, beast = speech.state.kind, use.target
  if silence.holds(use.source) then use:refuse("No sound can be made there.") end
  if beast.side == use.source.side or not (beast.able and beast:is("animal")) or kind ~= "" and beast.monster ~= kind then
    use:refuse("It does not understand.")
  end
end

---@param speech Self
---@param use Request
local function willing(speech, use)
  understood(speech, use)
  if game.stance ~= "friendly" then use:refuse("It is not friendly enough.") end
end

---@param speech Self
---@param use Use
local function talk(speech, use)
  speech.state.kind = use.target.monster
  converse.with(use.source, use.target)
end

return osr.spell {
  name = "Speak with Animals",
  description = "The caster can talk with one kind of beast, which may or may not care to help.",
  lists = { cleric = 2 },
  effect = {
    duration = "6 turns", state = { kind = "" },
    actions = {
      talk = { name = "Talk to a beast", during = { "encounter", "battle" }, range = 30, allow = understood, run = talk },
      news = {
        name = "Ask a beast for news", during = "encounter", range = 30, allow = willing,
        run = function(speech, use)
          speech.state.kind = use.target.monster
          findings.tell(converse.neighbours(use.source, 120), "The beast knows of nothing that lairs nearby.")
        end,
      },
      help = {
        name = "Ask a beast for help", during = "encounter", range = 30, allow = willing,
        run = function(speech, use)
          speech.state.kind = use.target.monster
          use.target:attach { kind = "befriended", controls = true, duration = speech.remaining .. " rounds" }
        end,
      },
    },
  },
  run = function(_, cast)
    local speech = cast.source:effect("speak_with_animals")
    local beast = cast.source:find { side = "foes", only = "animal", within = 30 * game.scale, lowest = "distance" }[1]
    if not (speech and beast) then return end
    speech.state.kind = beast.monster
    if game.stance ~= "friendly" then converse.with(cast.source, beast) end
  end,
}
