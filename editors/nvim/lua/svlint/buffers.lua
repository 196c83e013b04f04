-- Chooses the buffers that svlint attaches to.
local M = {}

--- Neovim gives all buffers without a name the same URI, and sends the lines of 'fileformat' mac
--- as it sends one line with CRs in it.
---@param buffer integer
---@return boolean
local function can_attach(buffer)
  return vim.api.nvim_buf_is_loaded(buffer)
    and vim.api.nvim_buf_get_name(buffer) ~= ''
    and vim.bo[buffer].buftype == ''
    and vim.bo[buffer].fileformat ~= 'mac'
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
local function ask_if_it_has_format(buffer, on_yes)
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
    if has_format == true and can_attach(buffer) then
      on_yes()
    end
  end)
end

---@param buffer integer
---@param attach fun(root: string?)
function M.root_dir(buffer, attach)
  if can_attach(buffer) then
    vim.b[buffer].svlint_asked_about = vim.api.nvim_buf_get_name(buffer)
    ask_if_it_has_format(buffer, function()
      attach(vim.fs.root(buffer, { 'svlint.toml', '.git' }))
    end)
  end
end

--- vim.lsp.enable() acts when a filetype is set, which some files never get, and some get before their name.
---@param buffer integer
local function attach_if_missed(buffer)
  local config = vim.lsp.is_enabled('svlint') and vim.lsp.config.svlint
  if not config or config.filetypes or not can_attach(buffer) then
    return
  end
  if vim.b[buffer].svlint_asked_about ~= vim.api.nvim_buf_get_name(buffer) then
    M.root_dir(buffer, function(root)
      local rooted = vim.deepcopy(config)
      rooted.root_dir = root
      vim.lsp.start(rooted, { bufnr = buffer })
    end)
  end
end

--- Follows the changes to buffers that vim.lsp.enable() does not.
local function watch()
  local group = vim.api.nvim_create_augroup('svlint', {})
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
      for _, client in ipairs(vim.lsp.get_clients({ name = 'svlint', bufnr = buffer })) do
        if not can_attach(buffer) then
          vim.lsp.buf_detach_client(buffer, client.id)
        end
      end
    end,
  })
  vim.schedule(function()
    vim.iter(vim.api.nvim_list_bufs()):each(attach_if_missed)
  end)
end

watch()

return M
