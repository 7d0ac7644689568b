# shellcheck shell=bash
# Sourced: puts what .ci/install-tools installed on the PATH, with dummy keys. It points SAM, the
# SDKs and that `aws` at a closed port. Only .ci/with-docker shuts out every other way to AWS.

# Outside the project, since `sam build` copies the whole of that.
export DUMBO_TOOLS=${DUMBO_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/dumbo-octopus}
export PATH=$DUMBO_TOOLS/bin:$PATH

export AWS_ACCESS_KEY_ID=dummykey AWS_SECRET_ACCESS_KEY=dummysecret
export AWS_REGION=us-east-1 AWS_DEFAULT_REGION=us-east-1
export AWS_EC2_METADATA_DISABLED=true AWS_ENDPOINT_URL=http://127.0.0.1:9
export SAM_CLI_TELEMETRY=0
unset AWS_PROFILE AWS_SESSION_TOKEN

# The Python tools are installed uncompiled, and would otherwise be compiled anew at every start.
unset PYTHONDONTWRITEBYTECODE
