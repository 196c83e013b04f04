-- Starts and finds the language server.
local M = {}

--- The top of the project that a buffer or a path lies in.
---@param source integer|string
---@return string?
function M.root_of(source)
  return vim.fs.root(source, { 'svlint.toml', '.git' })
end

--- The clients of a buffer: that of all files, or its own if it has no name.
---@param buffer integer
---@return vim.lsp.Client[]
function M.clients_of(buffer)
  return vim.tbl_filter(function(client)
    return client.name == 'svlint' or vim.startswith(client.name, 'svlint (')
  end, vim.lsp.get_clients({ bufnr = buffer }))
end

--- Starts the server unless it runs, and attaches a buffer if one is given.
---@param changes table to the user's configuration
---@param buffer integer?
---@return vim.lsp.Client?
function M.start(changes, buffer)
  local config = vim.tbl_deep_extend('force', vim.deepcopy(assert(vim.lsp.config.svlint)), changes)
  config.root_dir = changes.root_dir
  local options = { bufnr = buffer, attach = buffer ~= nil, reuse_client = config.reuse_client }
  local id = vim.lsp.start(config, options)
  return id and vim.lsp.get_client_by_id(id)
end

--- The server ignores a folder that it has.
---@param client vim.lsp.Client
---@param folder string?
function M.add_folder(client, folder)
  if folder then
    local added = { { uri = vim.uri_from_fname(folder), name = folder } }
    client:notify(
      'workspace/didChangeWorkspaceFolders',
      { event = { added = added, removed = {} } }
    )
  end
end

--- The start of a buffer, where a file of strings says that it is Swedish.
---@param buffer integer
---@return string
local function head(buffer)
  local lines = vim.api.nvim_buf_get_lines(buffer, 0, 500, false)
  return vim.fn.strcharpart(table.concat(lines, '\n'), 0, 8192)
end

--- Asks a server that runs for this question only, so that none lingers in a project without prose.
---@param buffer integer
---@param on_yes fun()
function M.ask_if_it_reads(buffer, on_yes)
  local config = assert(vim.lsp.config.svlint)
  local command = config.cmd
  if type(command) ~= 'table' then
    return on_yes() -- The user has their own way to the server, which leaves other files alone.
  end
  local started, server = pcall(vim.lsp.rpc.start, command, nil, { env = config.cmd_env })
  if not started then
    return -- :checkhealth svlint says why.
  end
  local document =
    { uri = vim.uri_from_bufnr(buffer), languageId = vim.bo[buffer].filetype, text = head(buffer) }
  local request = server.request --[[@as fun(method: string, params: table?, reply: function)]]
  request('initialize', { capabilities = vim.empty_dict() }, function() end)
  request('svlint/hasFormat', { textDocument = document }, function(_, has_format)
    request('shutdown', nil, function()
      server.notify('exit')
    end)
    if has_format == true then
      on_yes()
    end
  end)
end

return M
