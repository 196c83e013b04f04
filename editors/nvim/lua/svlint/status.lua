-- Whether a buffer is checked, and why not.
local server = require('svlint.server')

local M = {}

---@class svlint.Status
---@field uri string
---@field label string a few words, or empty if the buffer is checked
---@field message string

---@param buffer integer
---@param status svlint.Status
function M.set(buffer, status)
  if vim.api.nvim_buf_is_loaded(buffer) then
    vim.b[buffer].svlint_status = status
    vim.cmd.redrawstatus({ bang = true })
  end
end

---@param status svlint.Status
function M.on_status(_, status)
  M.set(vim.uri_to_bufnr(status.uri), status)
end

---@param buffer integer
---@return svlint.Status?
local function status_of(buffer)
  return server.clients_of(buffer)[1] and vim.b[buffer].svlint_status
end

---@param buffer integer
---@return string
function M.label(buffer)
  local status = status_of(buffer)
  return status and status.label ~= '' and 'svlint: ' .. status.label or ''
end

local not_attached = {
  mac = {
    en = "svlint does not check a buffer whose 'fileformat' is mac.",
    sv = "svlint granskar inte en buffert vars 'fileformat' är mac.",
  },
  other = {
    en = 'svlint does not check this buffer. Either it knows no format for it, or :checkhealth svlint tells why.',
    sv = 'svlint granskar inte den här bufferten. Antingen är formatet okänt, eller så visar :checkhealth svlint varför.',
  },
}

---@param buffer integer
---@return string
function M.explain(buffer)
  local status = status_of(buffer)
  if status then
    return status.message
  end
  local why = not_attached[vim.bo[buffer].fileformat] or not_attached.other
  return (vim.g.svlint_locale or vim.v.lang):match('^sv%f[%A]') and why.sv or why.en
end

return M
