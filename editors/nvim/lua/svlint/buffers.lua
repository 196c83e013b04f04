-- Chooses the buffers that svlint attaches to, and tells the server what the protocol does not.
local server = require('svlint.server')
local unnamed = require('svlint.unnamed')

local M = {}

--- Neovim sends the lines of 'fileformat' mac as it sends one line with CRs in it.
---@param buffer integer
---@return boolean
local function can_attach(buffer)
  return vim.api.nvim_buf_is_loaded(buffer)
    and vim.bo[buffer].buftype == ''
    and vim.bo[buffer].fileformat ~= 'mac'
end

--- The root_dir of vim.lsp.Config, which calls `attach` for the files that svlint reads.
---@param buffer integer
---@param attach fun(root: string?)
function M.root_dir(buffer, attach)
  local name = vim.api.nvim_buf_get_name(buffer)
  if not can_attach(buffer) then
    return
  end
  vim.b[buffer].svlint_asked_about = name
  server.ask_if_it_reads(buffer, function()
    if not can_attach(buffer) or vim.api.nvim_buf_get_name(buffer) ~= name then
      return
    elseif name == '' then
      unnamed.attach(buffer)
    else
      attach(server.root_of(buffer))
    end
  end)
end

--- vim.lsp.enable() acts when a filetype is set, which some files never get, and some get before their name.
---@param buffer integer
local function attach_if_missed(buffer)
  local config = vim.lsp.is_enabled('svlint') and vim.lsp.config.svlint
  if not config or config.filetypes or not can_attach(buffer) then
    return
  end
  if (vim.b[buffer].svlint_asked_about or '') ~= vim.api.nvim_buf_get_name(buffer) then
    M.root_dir(buffer, function(root)
      server.start({ root_dir = root }, buffer)
    end)
  end
end

local group = vim.api.nvim_create_augroup('svlint.buffers', {})

vim.api.nvim_create_autocmd({ 'BufReadPost', 'BufNewFile', 'BufFilePost', 'BufWritePost' }, {
  group = group,
  -- Later, when the filetype has been detected.
  callback = vim.schedule_wrap(function(event)
    attach_if_missed(event.buf)
  end),
})

vim.api.nvim_create_autocmd('OptionSet', {
  group = group,
  pattern = 'fileformat',
  callback = function()
    local buffer = vim.api.nvim_get_current_buf()
    for _, client in ipairs(can_attach(buffer) and {} or server.clients_of(buffer)) do
      vim.lsp.buf_detach_client(buffer, client.id)
    end
  end,
})

vim.api.nvim_create_autocmd('LspAttach', {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == 'svlint' then
      server.add_folder(client, server.root_of(event.buf))
    end
  end,
})

-- Outside Insert mode nothing is half typed.
vim.api.nvim_create_autocmd({ 'InsertLeave', 'TextChanged' }, {
  group = group,
  callback = function(event)
    local params = { textDocument = vim.lsp.util.make_text_document_params(event.buf) }
    for _, client in ipairs(server.clients_of(event.buf)) do
      ---@diagnostic disable-next-line: param-type-mismatch
      client:notify('svlint/didMoveOn', params)
    end
  end,
})

vim.schedule(function()
  vim.iter(vim.api.nvim_list_bufs()):each(attach_if_missed)
end)

return M
