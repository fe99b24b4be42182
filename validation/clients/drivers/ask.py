"""Makes the one call that its JSON argument describes, and prints what the client returned or raised."""

import importlib
import json
import sys


def seen(text, name, arguments, input_tokens, output_tokens):
    return {
        "text": text,
        "tool": {"name": name, "input": arguments},
        "usage": {"input": input_tokens, "output": output_tokens},
    }


def chat(client, model, question, cap, tool, schema, streamed):
    asked = {
        "model": model,
        "max_completion_tokens": cap,
        "messages": [{"role": "user", "content": question}],
        "tools": [{"type": "function", "function": {**tool, "parameters": schema}}],
    }
    if streamed:
        with client.chat.completions.stream(**asked, stream_options={"include_usage": True}) as stream:
            reply = stream.get_final_completion()
    else:
        reply = client.chat.completions.create(**asked)
    message, usage = reply.choices[0].message, reply.usage
    call = message.tool_calls[0].function
    return seen(message.content, call.name, json.loads(call.arguments), usage.prompt_tokens, usage.completion_tokens)


def responses(client, model, question, cap, tool, schema, streamed):
    asked = {
        "model": model,
        "max_output_tokens": cap,
        "input": question,
        "tools": [{"type": "function", **tool, "parameters": schema}],
    }
    if streamed:
        with client.responses.stream(**asked) as stream:
            reply = stream.get_final_response()
    else:
        reply = client.responses.create(**asked)
    call, usage = reply.output[-1], reply.usage
    return seen(reply.output_text, call.name, json.loads(call.arguments), usage.input_tokens, usage.output_tokens)


def messages(client, model, question, cap, tool, schema, streamed):
    asked = {
        "model": model,
        "max_tokens": cap,
        "messages": [{"role": "user", "content": question}],
        "tools": [{**tool, "input_schema": schema}],
    }
    if streamed:
        with client.messages.stream(**asked) as stream:
            reply = stream.get_final_message()
    else:
        reply = client.messages.create(**asked)
    (said, call), usage = reply.content, reply.usage
    return seen(said.text, call.name, call.input, usage.input_tokens + usage.cache_read_input_tokens, usage.output_tokens)


PROTOCOLS = {
    "openai-chat": ("openai", "OpenAI", "/v1", chat),
    "openai-responses": ("openai", "OpenAI", "/v1", responses),
    "anthropic-messages": ("anthropic", "Anthropic", "", messages),
}

job = json.loads(sys.argv[1])
package_name, class_name, base_path, ask = PROTOCOLS[job["protocol"]]
package = importlib.import_module(package_name)
target = job.get("target")
settings = {"base_url": target["url"] + base_path, "api_key": target["key"]} if target else {}
try:
    print(json.dumps({"seen": ask(getattr(package, class_name)(**settings), **job["asked"])}))
except package.APIStatusError as error:
    print(json.dumps({"refusal": {"status": error.status_code, "message": error.message}}))
