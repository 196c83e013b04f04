-- Has the files that are not open checked too, and lists all findings in the quickfix list.
local server = require('svlint.server')

local M = {}

local title = 'svlint'

---@return boolean
function M.is_kept_on()
  return vim.g.svlint_check_workspace == true or vim.g.svlint_check_workspace == 1
end

---@param folder string
---@return vim.lsp.Client?
local function start_in(folder)
  local client = server.start({ root_dir = folder })
  local function is_settled()
    return client == nil or client.initialized or client:is_stopped()
  end
  if vim.wait(10000, is_settled, 5) and client and client.initialized then
    server.add_folder(client, folder)
    return client
  end
end

--- Only a project is checked unasked. Any other folder may be the whole home folder.
function M.start_if_kept_on()
  local root = server.root_of(vim.fn.getcwd())
  if root and M.is_kept_on() and vim.lsp.is_enabled('svlint') then
    start_in(root)
  end
end

--- Fills a quickfix list, and keeps it current for as long as it is the one in use.
---@param client vim.lsp.Client
local function list_findings(client)
  local namespace = vim.lsp.diagnostic.get_namespace(client.id)
  vim.diagnostic.setqflist({ namespace = namespace, title = title })
  local is_due = false
  local function refresh()
    is_due = false
    if vim.fn.getqflist({ title = 0 }).title == title then
      vim.diagnostic.setqflist({ namespace = namespace, title = title, open = false })
    end
  end
  vim.api.nvim_create_autocmd('DiagnosticChanged', {
    group = vim.api.nvim_create_augroup('svlint.workspace', {}),
    callback = function()
      if not is_due then
        is_due = true
        vim.defer_fn(refresh, 300)
      end
    end,
  })
end

function M.check()
  local client = start_in(server.root_of(vim.fn.getcwd()) or vim.fn.getcwd())
  if client then
    client:exec_cmd({ title = '', command = 'svlint.checkWorkspace' }, {}, function(failure)
      if not failure then
        list_findings(client)
      end
    end)
  end
end

function M.stop()
  for _, client in ipairs(vim.lsp.get_clients({ name = 'svlint' })) do
    client:exec_cmd({ title = '', command = 'svlint.checkOpenFiles' })
  end
end

return M
