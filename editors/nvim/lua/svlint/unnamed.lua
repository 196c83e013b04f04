-- Checks a buffer that has no name. Neovim gives all such buffers the same URI, and cannot find
-- one from it. So each has a server of its own, whose answers are taken to the buffer here.
local server = require('svlint.server')

local M = {}

local uri = 'file://'

---@param buffer integer
---@param position lsp.Position
---@return integer
local function column_of(buffer, position)
  local line = vim.api.nvim_buf_get_lines(buffer, position.line, position.line + 1, false)[1]
  return vim.str_byteindex(line or '', 'utf-16', position.character, false)
end

---@param buffer integer
---@param diagnostic lsp.Diagnostic
---@return vim.Diagnostic.Set
local function in_buffer(buffer, diagnostic)
  local range = diagnostic.range
  return {
    lnum = range.start.line,
    col = column_of(buffer, range.start),
    end_lnum = range['end'].line,
    end_col = column_of(buffer, range['end']),
    severity = diagnostic.severity,
    message = diagnostic.message,
    source = diagnostic.source,
    code = diagnostic.code,
    user_data = { lsp = diagnostic },
  }
end

---@param buffer integer
---@return table<string, lsp.Handler>
local function handlers_for(buffer)
  return {
    ['textDocument/publishDiagnostics'] = function(_, params, context)
      if params.uri == uri and vim.lsp.buf_is_attached(buffer, context.client_id) then
        local diagnostics = vim.tbl_map(function(diagnostic)
          return in_buffer(buffer, diagnostic)
        end, params.diagnostics)
        vim.diagnostic.set(vim.lsp.diagnostic.get_namespace(context.client_id), buffer, diagnostics)
      end
    end,
    ['workspace/applyEdit'] = function(_, params)
      local change = params.edit.documentChanges[1]
      local is_current = change.textDocument.version == vim.lsp.util.buf_versions[buffer]
      if is_current then
        vim.lsp.util.apply_text_edits(change.edits, buffer, 'utf-16')
      end
      return { applied = is_current }
    end,
    ['svlint/status'] = function(_, status)
      require('svlint.status').set(buffer, status)
    end,
  }
end

---@param buffer integer
function M.attach(buffer)
  local client = server.start({
    name = ('svlint (buffer %d)'):format(buffer),
    root_dir = server.root_of(vim.fn.getcwd()),
    handlers = handlers_for(buffer),
    capabilities = {
      -- Without literals the actions come as commands, and their edits through the handler.
      textDocument = { codeAction = { codeActionLiteralSupport = vim.NIL } },
      workspace = { workspaceEdit = { documentChanges = true } },
    },
  }, buffer)
  if not client then
    return
  end
  -- :write with a name wipes out the unnamed buffer. After a new filetype the server is asked anew.
  vim.api.nvim_create_autocmd({ 'BufFilePre', 'BufWipeout', 'BufUnload', 'FileType' }, {
    group = vim.api.nvim_create_augroup(client.name, {}),
    buffer = buffer,
    callback = function()
      vim.api.nvim_clear_autocmds({ group = client.name })
      if vim.lsp.buf_is_attached(buffer, client.id) then
        vim.lsp.buf_detach_client(buffer, client.id)
      end
      client:stop()
    end,
  })
end

return M
